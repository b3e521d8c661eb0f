#pragma once

#include "model/mission/domain.h"
#include "model/mission/mission.h"

#include <QWidget>

namespace plotloom {

/// A mission from left to right: a card for each challenge and a diamond for each story event.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline();

    void setMission(const Mission& mission, const Domain& domain);
    const Mission& mission() const { return m_mission; }
    /// Where positions 0 and 1 stand, so that it lines up with a chart.
    void setEnds(double left, double right);
    QRectF boundsOf(int event) const;

Q_SIGNALS:
    void eventClicked(int event);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double xOf(double position) const { return std::lerp(m_left, m_right, position); }
    int eventAt(QPointF point) const;
    void paintChallenge(QPainter& painter, int event, int number) const;

    Mission m_mission;
    Domain m_domain;
    double m_left = 0;
    double m_right = 1;
    int m_selected = -1;
};

} // namespace plotloom
