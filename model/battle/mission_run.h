#pragma once

#include "model/battle/game.h"
#include "model/mission/plays.h"

namespace plotloom {

// The measures that a mission records beside each turn's effectiveness.
inline const QString secondsMeasure = "seconds";
inline const QString hardnessMeasure = "hardness";
inline const QString enjoymentMeasure = "enjoyment";

/// A mission, and where it stands in its player's record.
struct Assignment {
    std::shared_ptr<const Game> game;
    Mission mission;
    int number = 0; ///< 0 for the tutorial, which has no targets.
    bool hasForecast = false;
    QString doubt;   ///< Why the forecast should not be trusted, if it should not.
    QString measure; ///< Under which effectiveness is recorded.
    double startTime = 0;
    double turnTime = 1;
};

/// One player's way through a mission, battle by battle, and the log of it.
class MissionRun {
public:
    struct Exchange {
        int character = 0;
        int target = 0;
        std::optional<int> spell;
        int score = 0;
        std::optional<Battle::Strike> strike;
    };

    explicit MissionRun(Assignment assignment);

    const Assignment& assignment() const { return m_assignment; }
    const Game& game() const { return *m_assignment.game; }
    const QList<MissionEvent>& battles() const { return m_battles; }
    /// From 0. Once the mission is over, this and battle() stay at the last.
    int battleNumber() const { return m_number; }
    const Battle& battle() const { return m_battle; }
    bool isOver() const { return m_isOver; }
    /// What is told before this battle, or at the end.
    QString story() const { return m_stories.value(m_number + (m_isOver ? 1 : 0)); }
    /// The mean score of each battle that has ended.
    const QList<double>& results() const { return m_results; }

    /// A turn and the enemies' answer. No spell lets the turn pass. A simulated player takes no seconds.
    Exchange play(std::optional<int> spell, int target, std::optional<double> seconds);
    /// The player's opinion of this battle, which is filed under its commonest enemy.
    void rate(const QString& measure, double value);
    void nextBattle();

    /// All so far, with the player as yet unnamed.
    const PlayLog& log() const { return m_log; }

private:
    Play& record(int type, const QString& measure, double performance);

    Assignment m_assignment;
    QList<MissionEvent> m_battles;
    QStringList m_stories;
    int m_number = 0;
    Battle m_battle;
    bool m_isOver = false;
    QList<double> m_results;
    double m_clock;
    PlayLog m_log;
};

} // namespace plotloom
