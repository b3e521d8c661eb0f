#pragma once

#include "model/story/book.h"

#include <QGraphicsItem>

namespace plotloom {

/// How a passage or a link stands to the story that is being told.
enum class Emphasis { Normal, Faded, Planned, Told };

class LinkItem;

/// A card with a passage's name and first words.
class PassageItem : public QGraphicsItem {
public:
    enum { Type = UserType + 1 };

    PassageItem(const Passage& passage, bool isStart);

    PassageId id() const { return m_passage.id; }
    void setPassage(const Passage& passage);
    Emphasis emphasis() const { return m_emphasis; }
    void setEmphasis(Emphasis emphasis);
    void attach(LinkItem* link) { m_links += link; }

    /// In the scene.
    QRectF card() const;
    /// Where the item is now, in the units of Passage::position.
    QPointF storedPosition() const;

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    QVariant itemChange(GraphicsItemChange change, const QVariant& value) override;

private:
    void paintText(QPainter& painter, double zoom) const;
    void paintBadge(QPainter& painter, double zoom) const;

    Passage m_passage;
    bool m_isStart;
    Emphasis m_emphasis = Emphasis::Normal;
    QList<LinkItem*> m_links;
};

/// An arrow from one card to another, which follows them.
class LinkItem : public QGraphicsItem {
public:
    LinkItem(PassageItem* from, PassageItem* to);

    std::pair<PassageId, PassageId> ends() const { return {m_from->id(), m_to->id()}; }
    void setEmphasis(Emphasis emphasis);
    void route();

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    PassageItem* m_from;
    PassageItem* m_to;
    Emphasis m_emphasis = Emphasis::Normal;
    QPainterPath m_curve;
    QPolygonF m_head;
};

} // namespace plotloom
