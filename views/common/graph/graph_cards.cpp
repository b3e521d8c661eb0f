#include "model/core/tr.h"
#include "model/story/emphasis.h"
#include "model/story/links.h"
#include "views/common/graph/card_style.h"

#include <QCache>
#include <QPainter>
#include <QStaticText>

#include <map>

namespace plotloom {
namespace {

constexpr double zoomForExcerpts = 0.8;
/// With more cards than this in view, they are square and their names take one line.
constexpr size_t mostRounded = 150;

QFont cardFont(theme::Text style, double pixels)
{
    QFont font = theme::font(style);
    font.setPixelSize(std::max(int(std::lround(pixels)), 1));
    return font;
}

/// Twine's own colour for the tag, or else one that follows from its name.
QColor colourOfTag(const Book& book, const QString& tag)
{
    const QColor given(book.metadata["tag-colors"][tag].toString());
    return given.isValid() ? given : theme::categoryColour(qChecksum(tag.toUtf8()));
}

QString firstWords(const Passage& passage)
{
    static QCache<QString, QString> known(2000);
    const QString opening = passage.text.left(400);
    if (!known.contains(opening)) {
        QString words;
        for (const TextRun& run : textRuns(proseOf({.text = opening}))) {
            words += run.text;
        }
        known.insert(opening, new QString(excerpt(words, 56)));
    }
    return *known[opening];
}

class CardPainter {
public:
    CardPainter(QPainter& painter, const GraphScene& scene, const GraphLook& look, const Viewport& view,
                bool isCrowded)
        : m_painter(painter), m_scene(scene), m_look(look), m_view(view), m_isCrowded(isCrowded),
          m_name(cardFont(theme::Text::Strong, view.zoom < zoomForExcerpts
                                                   ? std::clamp(19 * view.zoom, 9.0, 12.0)
                                                   : 13 * view.zoom)),
          m_body(cardFont(theme::Text::Body, 12 * view.zoom)),
          m_small(cardFont(theme::Text::Strong, std::max(9.0, 10 * view.zoom)))
    {
        m_painter.setRenderHint(QPainter::Antialiasing, !isCrowded);
    }

    void paintBlocks(const std::vector<int>& nodes) const
    {
        // One call for each colour. Marked passages come last, and stay visible however far away they are.
        std::map<std::pair<bool, QRgb>, QList<QRect>> blocks;
        for (const int node : nodes) {
            const Passage& passage = m_scene.book().passages[node];
            const QColor mark = m_style.markOf(passage);
            const QRectF card = m_view.toView(m_scene.card(node));
            const int least = mark.isValid() ? 4 : 2;
            blocks[{mark.isValid(), (mark.isValid() ? mark : m_style.plainBlock(passage)).rgb()}] +=
                QRect(card.topLeft().toPoint(), card.size().toSize().expandedTo({least, least}));
        }
        m_painter.setPen(Qt::NoPen);
        for (const auto& [kind, rectangles] : blocks) {
            m_painter.setBrush(QColor(kind.second));
            m_painter.drawRects(rectangles);
        }
    }

    void paintCard(int node) const
    {
        const Passage& passage = m_scene.book().passages[node];
        const QRectF card = m_view.toView(m_scene.card(node));
        const Emphasis emphasis = m_style.emphasisOf(passage);
        const QColor fill = m_style.fillOf(passage);
        paintShape(card, m_style.borderOf(passage), fill);
        const bool isOnAccent = emphasis == Emphasis::Told || std::abs(m_look.heat.value(passage.id)) > 0.62;
        m_painter.setPen(isOnAccent                    ? m_colours.onAccent
                         : emphasis == Emphasis::Faded ? m_colours.faint
                                                       : m_colours.text);
        if (m_view.zoom >= zoomForExcerpts && emphasis == Emphasis::Normal && m_look.heat.isEmpty()) {
            paintExcerpt(card, passage);
        } else {
            paintName(card, passage);
        }
        paintTags(card, passage);
        paintBadge(card, passage);
        paintProblem(card, m_look.problemsIn(m_scene.book(), std::span(&node, 1)));
    }

    void paintFolded(const GraphScene::Chapter& chapter) const
    {
        const QRectF card = m_view.toView(chapter.frame);
        const bool isSelected = m_look.selected.contains(m_scene.book().passages[chapter.nodes.front()].id);
        const QPen border(isSelected ? m_colours.accent : m_colours.faint, isSelected ? 2.2 : 1);
        for (const double depth : {10, 5, 0}) {
            paintShape(card.translated(depth * m_view.zoom, depth * m_view.zoom), border, m_colours.window);
        }
        if (m_view.zoom >= zoomForNames) {
            m_painter.setPen(m_colours.text);
            m_painter.setFont(m_name);
            m_painter.drawText(card, Qt::AlignCenter,
                               elided("▸ " + chapter.name, card.width() - 6) + '\n' +
                                   Tr::tr("%Ln passage(s)", nullptr, int(chapter.nodes.size())));
        }
        paintProblem(card, m_look.problemsIn(m_scene.book(), chapter.nodes));
    }

private:
    void paintShape(const QRectF& card, const QPen& border, const QColor& fill) const
    {
        if (m_isCrowded) {
            const int width = border.width();
            m_painter.fillRect(card.toRect(), border.color());
            m_painter.fillRect(card.toRect().adjusted(width, width, -width, -width), fill);
            return;
        }
        m_painter.setPen(border);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(QRectF(card.toRect()).translated(0.5, 0.5), 9 * m_view.zoom,
                                  9 * m_view.zoom);
    }

    QString elided(const QString& text, double width) const
    {
        return m_painter.fontMetrics().elidedText(text.left(200), Qt::ElideRight, int(width));
    }

    void paintName(const QRectF& card, const Passage& passage) const
    {
        m_painter.setFont(m_name);
        const QRectF inside = card.adjusted(3, 1, -3, -1);
        if (m_isCrowded) {
            // Laying text out is the dearest part of a card, so it is kept from frame to frame.
            static QCache<QString, QStaticText> known(4000);
            const int letters = int(inside.width() / m_name.pixelSize() * 1.6);
            const QString name =
                passage.name.size() > letters ? passage.name.left(letters - 1) + u'…' : passage.name;
            if (!known.contains(name)) {
                auto* text = new QStaticText(name);
                text->setTextFormat(Qt::PlainText);
                text->prepare({}, m_name);
                known.insert(name, text);
            }
            const QSizeF size = known[name]->size();
            m_painter.drawStaticText((card.center() - QPointF(size.width(), size.height()) / 2).toPoint(),
                                     *known[name]);
            return;
        }
        // A gamebook's numbers have room to be larger.
        if (passage.name.size() <= 4 && m_look.heat.isEmpty()) {
            m_painter.setFont(m_number);
        }
        QString text = card.height() < 2.6 * m_name.pixelSize() ? elided(passage.name, inside.width())
                                                                : elided(passage.name, 1.6 * inside.width());
        if (!m_look.heat.isEmpty() && card.height() > 3.8 * m_name.pixelSize()) {
            text +=
                '\n' + m_look.heatLabels.value(
                           passage.id, Tr::tr("%L1%").arg(100 * m_look.heat.value(passage.id), 0, 'f', 0));
        }
        m_painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, text);
    }

    void paintExcerpt(const QRectF& card, const Passage& passage) const
    {
        const double zoom = m_view.zoom;
        const QRectF inside = card.adjusted(9 * zoom, 9 * zoom, -9 * zoom, 0);
        m_painter.setFont(m_name);
        m_painter.drawText(inside, Qt::AlignTop, elided(passage.name, inside.width()));
        m_painter.setFont(m_body);
        m_painter.setPen(m_colours.faint);
        const int lines = shownTags(passage).isEmpty() && passage.effects.isEmpty() ? 3 : 2;
        m_painter.drawText(QRectF(inside.left(), inside.top() + 20 * zoom, inside.width(),
                                  lines * m_painter.fontMetrics().lineSpacing()),
                           Qt::TextWordWrap, firstWords(passage));
    }

    static QStringList shownTags(const Passage& passage)
    {
        QStringList tags = passage.tags;
        tags.removeAll(endingTag);
        return tags;
    }

    /// Gives its width.
    double paintPill(QPointF corner, const QString& text, const QColor& fill, const QColor& ink) const
    {
        const QFontMetrics metrics = m_painter.fontMetrics();
        const QRectF pill(
            corner, QSizeF(metrics.horizontalAdvance(text) + metrics.height() - 2, metrics.height() + 1));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        m_painter.setPen(ink);
        m_painter.drawText(pill, Qt::AlignCenter, text);
        return pill.width();
    }

    void paintTags(const QRectF& card, const Passage& passage) const
    {
        const double zoom = m_view.zoom;
        QPointF at(card.left() + 8 * zoom, card.bottom() - 20 * zoom);
        if (zoom < zoomForExcerpts) {
            for (const QString& tag : shownTags(passage).mid(0, 4)) {
                m_painter.fillRect(QRectF(at.x(), card.bottom() - 3 - 5 * zoom, 32 * zoom, 2 + 3 * zoom),
                                   colourOfTag(m_scene.book(), tag));
                at.rx() += 37 * zoom;
            }
            return;
        }
        m_painter.setFont(m_small);
        const auto paintChip = [&](const QString& text, const QColor& fill) {
            if (const double room = card.right() - at.x() - 20 * zoom; room > 12 * zoom) {
                at.rx() += paintPill(at, elided(text, room), fill, m_colours.text) + 3 * zoom;
            }
        };
        for (const QString& tag : shownTags(passage)) {
            paintChip(tag, theme::mix(m_colours.surface, colourOfTag(m_scene.book(), tag), 0.35));
        }
        if (!passage.effects.trimmed().isEmpty()) {
            paintChip(passage.effects.trimmed().replace('\n', "; "), m_colours.contrastWash);
        }
    }

    void paintBadge(const QRectF& card, const Passage& passage) const
    {
        const auto [text, colour] = m_style.badgeOf(passage);
        if (text.isEmpty()) {
            return;
        }
        // No arrow leaves an ending, so there its badge hides none.
        const bool isBelow = passage.isEnding() && m_style.emphasisOf(passage) < Emphasis::Added;
        if (m_isCrowded) {
            m_painter.fillRect(
                QRectF(card.left(), isBelow ? card.bottom() - 3 : card.top(), card.width(), 3).toRect(),
                colour);
            return;
        }
        m_painter.setFont(m_small);
        const double top = isBelow ? card.bottom() - 4 * m_view.zoom
                                   : card.top() + 5 * m_view.zoom - m_painter.fontMetrics().height();
        paintPill({card.left() + 8 * m_view.zoom, top}, text, colour, m_colours.surface);
    }

    void paintProblem(const QRectF& card, std::optional<Severity> severity) const
    {
        static const std::array icons{theme::icon(Severity::Note), theme::icon(Severity::Warning),
                                      theme::icon(Severity::Error)};
        if (severity) {
            const int size = m_view.zoom < 0.5 ? 11 : 16;
            const QRect place(card.topRight().toPoint() - QPoint(size * 3 / 4, size / 3), QSize(size, size));
            m_painter.fillRect(place.adjusted(size / 3, size / 4, -size / 3, -size / 5), m_colours.surface);
            icons.at(size_t(*severity)).paint(&m_painter, place);
        }
    }

    QPainter& m_painter;
    const GraphScene& m_scene;
    const GraphLook& m_look;
    const Viewport& m_view;
    const theme::Colours& m_colours = theme::colours();
    bool m_isCrowded;
    QFont m_name;
    QFont m_body;
    QFont m_small;
    QFont m_number = cardFont(theme::Text::Strong, std::clamp(30 * m_view.zoom, 10.0, 20.0));
    CardStyle m_style{m_scene.book(), m_look};
};

} // namespace

std::optional<Severity> GraphLook::problemsIn(const Book& book, std::span<const int> nodes) const
{
    std::optional<Severity> worst;
    for (const int node : nodes) {
        if (const auto problem = problems.find(book.passages[node].id); problem != problems.end()) {
            worst = std::max(worst.value_or(Severity::Note), problem->severity);
        }
    }
    return worst;
}

void paintCards(QPainter& painter, const GraphScene& scene, const GraphLook& look, const Viewport& view)
{
    const QRectF visible = view.visible().adjusted(-20, -20, 20, 20);
    std::vector<int> shown;
    for (int node = 0; node < scene.book().passages.size(); ++node) {
        if (!scene.isHidden(node) && scene.card(node).intersects(visible)) {
            shown.push_back(node);
        }
    }
    constexpr size_t mostNamed = 1200;
    const bool areBlocks = view.zoom < zoomForNames || shown.size() > mostNamed;
    const CardPainter cards(painter, scene, look, view, areBlocks || shown.size() > mostRounded);
    if (areBlocks) {
        cards.paintBlocks(shown);
    } else {
        std::ranges::for_each(shown, [&](int node) { cards.paintCard(node); });
    }
    for (const GraphScene::Chapter& chapter : scene.chapters()) {
        if (chapter.isFolded && chapter.frame.intersects(visible)) {
            cards.paintFolded(chapter);
        }
    }
}

void paintChapterFrames(QPainter& painter, const GraphScene& scene, const Viewport& view)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(cardFont(theme::Text::Strong, std::max(10.0, 13 * view.zoom)));
    const QRectF shown = QRectF(QPointF(), view.size).adjusted(-2, -2, 2, 2);
    for (const GraphScene::Chapter& chapter : scene.chapters()) {
        if (chapter.isFolded || !chapter.frame.intersects(view.visible())) {
            continue;
        }
        const QColor colour = theme::categoryColour(qChecksum(chapter.name.toUtf8()));
        const QRectF title = view.toView(chapter.title());
        painter.fillRect(title & shown, theme::mix(theme::colours().canvas, colour, 0.22));
        painter.setPen(QPen(theme::mix(theme::colours().canvas, colour, 0.6), 0));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(view.toView(chapter.frame) & shown);
        if (title.width() > 60 && title.intersects(shown)) {
            painter.setPen(theme::colours().text);
            painter.drawText(QRectF(std::max(title.left(), 0.0) + 6, title.center().y() - 20,
                                    (title & shown).width() - 8, 40),
                             Qt::AlignVCenter, "▾ " + chapter.name);
        }
    }
}

} // namespace plotloom
