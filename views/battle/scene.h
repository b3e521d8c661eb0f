#pragma once

#include "views/battle/match.h"

#include <QRectF>

class QPainter;

namespace plotloom {

/// One moment of a match as a picture, on a stage of fixed size.
class Scene {
public:
    static constexpr QSizeF stage{960, 500};
    static constexpr double horizon = 150;

    /// `time` is in seconds, and only keeps the figures moving.
    Scene(const Match& match, double time) : m_match(match), m_game(match.run().game()), m_time(time) {}

    QRectF enemyArea(int place) const;
    QRectF spellArea(int placeInHand) const;
    /// The hand that is on show: during a turn's effects, still the one that cast.
    const Battle& shownBattle() const;
    /// The last turn in words, or what to do.
    QString commentary() const;

    void draw(QPainter& painter, int hoveredSpell) const;

private:
    QPointF enemyFeet(int place) const;
    QPointF mageFeet(int character) const;
    /// How far the turn's effects are through a part of them, from below 0 to above 1.
    double through(double from, double to) const { return (m_match.resolved() - from) / (to - from); }
    bool isFighting() const;

    void drawMage(QPainter& painter, int character) const;
    void drawEnemy(QPainter& painter, int place) const;
    void drawSpell(QPainter& painter, const MissionRun::Exchange& turn) const;
    void drawVerdicts(QPainter& painter, const MissionRun::Exchange& turn) const;
    void drawHeading(QPainter& painter) const;
    void drawHand(QPainter& painter, int hoveredSpell) const;

    const Match& m_match;
    const Game& m_game;
    double m_time;
};

} // namespace plotloom
