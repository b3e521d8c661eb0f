#pragma once

#include "model/battle/mission_run.h"
#include "model/study/simulated_players.h"

#include <QElapsedTimer>
#include <QTimer>

namespace plotloom {

/// A simulated player who is being watched, from one mission to the next.
struct WatchedLearner {
    WatchedLearner(std::shared_ptr<const Game> played, LearnerKind kind, Seed seed)
        : game(std::move(played)), random(seed), learner(game->rules, kind, random)
    {
    }

    std::shared_ptr<const Game> game;
    Random random;
    Learner learner;
};

/// A mission in real time: whose move it is, and the clocks. Commands that do not fit the phase are ignored.
class Match : public QObject {
    Q_OBJECT

public:
    enum class Phase {
        Story,
        Choosing,
        Resolving,
        Paused,
        Outcome,
        AskingHardness,
        AskingEnjoyment,
        Debrief
    };

    static constexpr int topRating = 5;

    /// Without a learner, a person plays.
    Match(const Assignment& assignment, std::shared_ptr<WatchedLearner> watched);

    const MissionRun& run() const { return m_run; }
    Phase phase() const { return m_phase; }
    bool isWatched() const { return m_watched != nullptr; }
    bool hasBegun() const { return m_hasBegun; }
    int target() const { return m_target; }
    /// Top scores in a row.
    int streak() const { return m_streak; }
    /// This battle's last turn, and the battle as it stood before.
    const std::optional<MissionRun::Exchange>& lastTurn() const { return m_lastTurn; }
    const Battle& before() const { return m_before; }
    /// What is left of this turn's time, or all of it before the turn begins.
    double secondsLeft() const;
    double secondsAllowed() const;
    /// How far the showing of the last turn has got, from 0 to 1.
    double resolved() const;

    /// The time for a turn at the lowest level. Higher ones keep their proportion.
    void setSeconds(double seconds) { m_seconds = seconds; }
    void setAsking(bool isAsking) { m_isAsking = isAsking; }

    /// Goes on from whatever is being shown.
    void proceed();
    void aim(int place);
    /// Aims at the next enemy that stands, in either direction.
    void aimBeside(int step);
    void cast(int placeInHand);
    void answer(int rating);
    void pause();
    /// Has a watched learner play the rest of the mission at once.
    void skipToTheEnd();

Q_SIGNALS:
    void changed();
    /// The run's log has grown.
    void recorded();

private:
    void enter(Phase phase);
    void onTimeout();
    void play(std::optional<int> spell, std::optional<double> seconds);
    void playLearner();
    void leaveBattle();
    double secondsTaken() const;

    MissionRun m_run;
    std::shared_ptr<WatchedLearner> m_watched;
    Battle m_before;
    std::optional<MissionRun::Exchange> m_lastTurn;
    Phase m_phase = Phase::Story;
    Phase m_beforePause = Phase::Story;
    bool m_hasBegun = false;
    bool m_isAsking = false;
    int m_target = 0;
    int m_streak = 0;
    double m_seconds;
    double m_secondsBeforePause = 0;
    QTimer m_timer;
    QElapsedTimer m_inPhase;
};

} // namespace plotloom
