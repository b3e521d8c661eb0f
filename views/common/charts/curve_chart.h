#pragma once

#include "model/mission/curve_shapes.h"
#include "views/common/charts/forecast_chart.h"

namespace plotloom {

/// A curve that is shaped with the mouse or the keyboard. Keys come and go in the curve's own terms, though a
/// relative curve is drawn at the performances that it stands for.
class CurveChart : public ForecastChart {
    Q_OBJECT

public:
    CurveChart();

    /// Keys stay on the scale, or for a relative curve within the reach. A drag that is under way goes on,
    /// unless the curve is another than when it began.
    void setCurve(const Curve& curve, Scale scale, const std::optional<ReachBand>& reach);
    void setFreehand(bool isOn);
    void setSnapping(bool isOn) { m_snaps = isOn; }

    /// -1 for none.
    int selectedKey() const { return m_selected; }
    void selectKey(int index);
    /// Halfway from the selected key to a neighbour.
    void addKey();
    void removeKey();
    QPointF pixelOfKey(int index) const;

Q_SIGNALS:
    /// On every move of a drag, and with the keys as they were if it is abandoned.
    void dragged(const plotloom::CurveKeys& keys);
    /// At the end of a drag, and for every other change. `isNudge` is for one step by an arrow key.
    void edited(const plotloom::CurveKeys& keys, bool isNudge);
    void keySelected(int index);
    /// By Enter, or a double click on a key.
    void typingWanted();

protected:
    void paintOver(QPainter& painter) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Drag, Stroke };

    void showKeys();
    void commit(bool isNudge = false);
    void endGesture();
    Scale keyLimits() const;
    /// One step of the grid, or of the finer one that keeps values round without snapping.
    QPointF gridStep(bool snaps) const;
    QPointF valueAt(QPointF pixel, bool snaps) const;
    int keyAt(QPointF pixel) const;
    void insertAt(QPointF value);
    void moveSelected(QPointF to);
    void setSegment(Curve::Segment segment);
    void pressArrow(QPoint direction, bool movesAcross);
    QString describeKey(int index) const;

    Curve m_given;
    Curve m_curve; ///< Ahead of the given one during a gesture.
    Scale m_scale{0, 1};
    std::optional<ReachBand> m_reach;
    /// Where keys of 0 and 1 are drawn. Like the axis, it stays put during a gesture.
    ReachBand m_unit = ReachBand::level({0, 1});
    int m_selected = -1;
    bool m_isFreehand = false;
    bool m_snaps = false;
    Gesture m_gesture = Gesture::None;
    QPointF m_pressed;
    QList<QPointF> m_stroke;
};

} // namespace plotloom
