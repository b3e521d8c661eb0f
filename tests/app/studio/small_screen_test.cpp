#include "tests/app/studio/tour.h"
#include "tests/support/language.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace plotloom::test {
namespace {

/// A screen of 1280 by 720, less a title bar and a task bar.
constexpr QSize smallWindow(1280, 650);

bool isClipped(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return !label->text().isEmpty() &&
               (label->wordWrap() ? label->heightForWidth(label->width()) > label->height() + 2
                                  : label->fontMetrics().size(0, label->text()).width() > label->width() + 2);
    }
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget)) {
        return area->widget() && area->widget()->width() > area->viewport()->width();
    }
    return (widget.inherits("QAbstractButton") || widget.inherits("QTabBar")) &&
           !widget.parentWidget()->inherits("QAbstractItemView") &&
           !widget.parentWidget()->inherits("QLineEdit") && widget.width() + 2 < widget.sizeHint().width();
}

} // namespace

/// With PLOTLOOM_PICTURES naming a folder, it also saves what it looks at.
class SmallScreenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingIsClipped_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : builtInLanguages()) {
            QTest::newRow(qPrintable(language)) << language;
        }
    }

    void nothingIsClipped()
    {
        QFETCH(const QString, language);
        exampleProject();
        const Language spoken(language);
        // Plugins' words are translated as they are read.
        registry().rescan();
        Driver studio;
        studio.window().resize(smallWindow);
        QMap<QString, QString> faults;
        int places = 0;
        tourStudio(studio, [&](QWidget& window, const QString& place) {
            if (window.size().boundedTo(smallWindow) != window.size()) {
                faults[QString("grew to %1 by %2").arg(window.width()).arg(window.height()) + " at " +
                       place] = place;
                window.resize(smallWindow);
            }
            for (const QWidget* widget : window.findChildren<QWidget*>()) {
                if (widget->isVisible() && isClipped(*widget)) {
                    faults.insert(describe(*widget), place);
                }
            }
            savePicture(window, QString("%1-%2").arg(language).arg(++places, 2, 10, QChar('0')));
        });
        for (const auto& [fault, place] : faults.asKeyValueRange()) {
            qWarning("%s: %s", qUtf8Printable(place), qUtf8Printable(fault));
        }
        QCOMPARE(faults.size(), 0);
        QCOMPARE_GT(places, 30);
    }
};

PLOTLOOM_TEST(SmallScreenTest)

} // namespace plotloom::test

#include "small_screen_test.moc"
