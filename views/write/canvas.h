#pragma once

#include "views/common/graph/graph_view.h"

namespace plotloom {

/// The graph that an author works on. It turns gestures into requests; GraphEditing makes edits of them.
/// Positions and offsets are in the units of Passage::position.
class Canvas : public GraphView {
    Q_OBJECT

public:
    Canvas();

    /// Both ends are none while no link is selected.
    LinkEnds selectedLink() const { return look().selectedLink; }
    /// Where a new card would be under the pointer, or else in the middle of the view.
    QPointF handyPosition() const;
    /// The dot that a link is dragged from.
    QPoint handleOf(PassageId passage) const;

Q_SIGNALS:
    /// Linked from a passage, unless that is none.
    void passageWanted(QPointF position, plotloom::PassageId linkedFrom);
    void linkWanted(plotloom::PassageId from, plotloom::PassageId to);
    void redirectWanted(plotloom::LinkEnds link, plotloom::PassageId to);
    /// Of the selected passages.
    void moveWanted(QPointF offset, bool isByKeyboard);
    void editWanted();
    void menuWanted(QPoint onScreen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Drag {
        enum class Kind { None, Pan, Move, Band, Link, Redirect };

        Kind kind = Kind::None;
        QPointF from; ///< In the scene, as is `to`.
        QPointF to;
        QPointF pressedAt;     ///< In the widget.
        bool hasBegun = false; ///< The pointer has gone far enough for it not to be a click.
        PassageId passage;
        QList<PassageId> keptSelected;
    };

    Drag::Kind press(QPointF point, bool toggles);
    void pressOn(const QList<PassageId>& passages, bool toggles);
    void drop(const Drag& drag, QPointF point);
    void click(const Drag& drag, const QMouseEvent& event);
    void cancelDrag();
    PassageId handleAt(QPointF point) const;
    QPointF positionAround(QPointF point) const;
    void paintDrag(QPainter& painter) const;

    Drag m_drag;
    PassageId m_hovered;
    bool m_isSpaceHeld = false;
};

} // namespace plotloom
