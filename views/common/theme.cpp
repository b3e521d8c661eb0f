#include "views/common/theme.h"

#include "model/figure/figure_style.h"
#include "views/common/svg_icon.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>

namespace plotloom::theme {
namespace {

const Colours light{.window = 0xF4F3F0,
                    .surface = 0xFFFFFF,
                    .canvas = 0xFAF9F7,
                    .border = 0xD8D5CE,
                    .text = 0x22252B,
                    .faint = 0x636873,
                    .accent = 0x1F62B5,
                    .onAccent = 0xFFFFFF,
                    .accentWash = 0xE2ECF9,
                    .contrast = 0xB8560A,
                    .contrastWash = 0xFCEEDD,
                    .good = 0x0B7A5A,
                    .error = 0xB3261E};
const Colours dark{.window = 0x202329,
                   .surface = 0x2A2E36,
                   .canvas = 0x1B1D22,
                   .border = 0x444A55,
                   .text = 0xE8E8E6,
                   .faint = 0xA3A9B4,
                   .accent = 0x7DB2F5,
                   .onAccent = 0x10233B,
                   .accentWash = 0x2B3C54,
                   .contrast = 0xF2A65A,
                   .contrastWash = 0x4A3826,
                   .good = 0x5CCBA6,
                   .error = 0xF28B82};
bool isDark = false;

class PlainFusion : public QProxyStyle {
public:
    PlainFusion() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette palette()
{
    const Colours& c = colours();
    QPalette palette(c.surface, c.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    palette.setColor(QPalette::Base, c.surface);
    palette.setColor(QPalette::AlternateBase, c.canvas);
    palette.setColor(QPalette::ToolTipBase, c.surface);
    palette.setColor(QPalette::PlaceholderText, c.faint);
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    return palette;
}

QByteArray resource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

const Colours& colours()
{
    return isDark ? dark : light;
}

QColor categoryColour(int index)
{
    return groupColour(index);
}

QColor mix(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](int a, int b) { return int(std::lround(a + share * (b - a))); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QFont font(Text text)
{
    // In the order of Text.
    constexpr std::array scales{0.88, 1.0, 1.0, 1.3, 1.2, 0.95};
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scales.at(size_t(text)));
    if (text == Text::Strong || text == Text::Title) {
        font.setWeight(QFont::DemiBold);
    }
    if (text == Text::Prose) {
        font.setFamilies({"Charis SIL", "Charter", "Georgia", "serif"});
    }
    if (text == Text::Code) {
        font.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas", "monospace"});
    }
    return font;
}

QIcon icon(const QString& name, const QColor& colour)
{
    return svgIcon(":/icons/" + name + ".svg", colour.isValid() ? colour : colours().text);
}

QIcon icon(Severity severity)
{
    if (severity == Severity::Note) {
        return icon("info-circle", colours().accent);
    }
    return severity == Severity::Error ? icon("x-circle-fill", colours().error)
                                       : icon("exclamation-triangle-fill", colours().contrast);
}

QString styleSheet()
{
    const Colours& c = colours();
    QString sheet = QString::fromUtf8(resource(":/studio.qss"));
    const QMap<QString, QColor> names{
        {"window", c.window},     {"surface", c.surface},       {"border", c.border},
        {"text", c.text},         {"faint", c.faint},           {"accent", c.accent},
        {"onAccent", c.onAccent}, {"accentWash", c.accentWash}, {"contrastWash", c.contrastWash},
        {"error", c.error}};
    for (const auto& [name, colour] : names.asKeyValueRange()) {
        sheet.replace('$' + name + ';', colour.name() + ';');
    }
    return sheet;
}

void apply(const Preferences& preferences)
{
    isDark = preferences.theme == Preferences::Theme::Desktop
                 ? QApplication::palette().window().color().lightness() < 128
                 : preferences.theme == Preferences::Theme::Dark;
    QApplication::setStyle(new PlainFusion);
    QApplication::setPalette(palette());
    QFont body = QApplication::font();
    body.setFamilies({"Inter", body.family()});
    body.setPointSizeF(std::max(body.pointSizeF(), 10.0) * preferences.textSize / 100);
    QApplication::setFont(body);
    QApplication::setWindowIcon(icon("plotloom"));
}

} // namespace plotloom::theme
