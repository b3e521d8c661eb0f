#include "views/battle/match.h"

namespace plotloom {
namespace {

constexpr int resolvingMs = 1100;
// A watched learner waits this long to cast, and for the watcher to read a card.
constexpr int thinkingMs = 300;
constexpr int readingMs = 3000;

} // namespace

Match::Match(const Assignment& assignment, std::shared_ptr<WatchedLearner> watched)
    : m_run(assignment), m_watched(std::move(watched)), m_before(m_run.battle()),
      m_seconds(m_run.game().rules.seconds.front())
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Match::onTimeout);
}

double Match::secondsAllowed() const
{
    const std::vector<double>& byLevel = m_run.game().rules.seconds;
    return m_seconds * byLevel[m_run.battle().challenge().level] / byLevel.front();
}

double Match::secondsTaken() const
{
    return m_secondsBeforePause + (m_phase == Phase::Choosing ? double(m_inPhase.elapsed()) / 1000 : 0);
}

double Match::secondsLeft() const
{
    return std::max(0.0, secondsAllowed() - secondsTaken());
}

double Match::resolved() const
{
    return m_phase == Phase::Resolving ? std::min(1.0, double(m_inPhase.elapsed()) / resolvingMs) : 1;
}

void Match::enter(Phase phase)
{
    m_phase = phase;
    m_inPhase.start();
    m_timer.stop();
    if (phase == Phase::Choosing) {
        if (m_watched || m_run.battle().enemyHealth()[m_target] == 0) {
            m_target = m_run.battle().firstTarget();
        }
        m_timer.start(m_watched ? thinkingMs : int(1000 * std::min(secondsLeft(), 1e6)));
    } else if (phase == Phase::Resolving) {
        m_timer.start(resolvingMs);
    } else if (m_watched && (phase == Phase::Story || phase == Phase::Outcome)) {
        m_timer.start(readingMs);
    }
    Q_EMIT changed();
}

void Match::onTimeout()
{
    if (m_phase != Phase::Choosing) {
        proceed();
        return;
    }
    if (m_watched) {
        playLearner();
    } else {
        play(std::nullopt, secondsAllowed());
    }
    Q_EMIT recorded();
    enter(Phase::Resolving);
}

void Match::proceed()
{
    switch (m_phase) {
    case Phase::Story:
        m_hasBegun = true;
        enter(Phase::Choosing);
        break;
    case Phase::Resolving:
        enter(m_run.battle().isOver() ? Phase::Outcome : Phase::Choosing);
        break;
    case Phase::Paused:
        enter(m_beforePause);
        break;
    case Phase::Outcome:
        if (m_isAsking && !m_watched) {
            enter(Phase::AskingHardness);
            break;
        }
        [[fallthrough]];
    case Phase::AskingEnjoyment:
        leaveBattle();
        enter(m_run.isOver() ? Phase::Debrief : Phase::Story);
        break;
    case Phase::AskingHardness:
        enter(Phase::AskingEnjoyment);
        break;
    case Phase::Choosing:
    case Phase::Debrief:
        break;
    }
}

void Match::leaveBattle()
{
    m_run.nextBattle();
    m_before = m_run.battle();
    m_lastTurn.reset();
    m_target = 0;
    if (m_watched && m_run.isOver()) {
        m_watched->learner.rest(m_run.game().domain.rest);
    }
}

void Match::aim(int place)
{
    const bool isFighting = m_phase == Phase::Choosing || m_phase == Phase::Resolving;
    if (isFighting && !m_watched && m_run.battle().enemyHealth()[place] > 0) {
        m_target = place;
        Q_EMIT changed();
    }
}

void Match::aimBeside(int step)
{
    const std::vector<int>& health = m_run.battle().enemyHealth();
    const int count = int(health.size());
    for (int distance = 1; distance < count; ++distance) {
        if (const int place = (m_target + count + step * distance) % count; health[place] > 0) {
            aim(place);
            return;
        }
    }
}

void Match::cast(int placeInHand)
{
    const std::vector<int>& hand = m_run.battle().hand();
    if (m_phase == Phase::Choosing && !m_watched && placeInHand < std::ssize(hand)) {
        play(hand[placeInHand], secondsTaken());
        Q_EMIT recorded();
        enter(Phase::Resolving);
    }
}

void Match::play(std::optional<int> spell, std::optional<double> seconds)
{
    m_before = m_run.battle();
    m_lastTurn = m_run.play(spell, m_target,
                            seconds ? std::optional(std::round(*seconds * 1000) / 1000) : std::nullopt);
    m_streak = m_lastTurn->score == m_run.game().rules.topScore() ? m_streak + 1 : 0;
    m_secondsBeforePause = 0;
}

void Match::playLearner()
{
    // The learner tries its turn on a copy, and the run then plays and records that same turn.
    Battle copy = m_run.battle();
    m_target = copy.firstTarget();
    play(m_watched->learner.takeTurn(copy, m_watched->random).spell, std::nullopt);
}

void Match::answer(int rating)
{
    if ((m_phase == Phase::AskingHardness || m_phase == Phase::AskingEnjoyment) && rating <= topRating) {
        m_run.rate(m_phase == Phase::AskingHardness ? hardnessMeasure : enjoymentMeasure, rating);
        Q_EMIT recorded();
        proceed();
    }
}

void Match::pause()
{
    if (m_timer.isActive()) {
        m_secondsBeforePause = secondsTaken();
        m_beforePause = m_phase;
        enter(Phase::Paused);
    }
}

void Match::skipToTheEnd()
{
    if (!m_watched || m_run.isOver()) {
        return;
    }
    m_hasBegun = true;
    for (; !m_run.isOver(); leaveBattle()) {
        while (!m_run.battle().isOver()) {
            playLearner();
        }
    }
    Q_EMIT recorded();
    enter(Phase::Debrief);
}

} // namespace plotloom
