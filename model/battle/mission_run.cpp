#include "model/battle/mission_run.h"

namespace plotloom {

MissionRun::MissionRun(Assignment assignment)
    : m_assignment(std::move(assignment)), m_stories(QString()),
      m_battle(game().rules, m_assignment.mission.challenges().front()), m_clock(m_assignment.startTime)
{
    for (const MissionEvent& event : std::as_const(m_assignment.mission.events)) {
        if (event.challenge) {
            m_battles += event;
            m_stories += QString();
        } else {
            m_stories.last() = (m_stories.last() + "\n\n" + event.text).trimmed();
        }
    }
}

Play& MissionRun::record(int type, const QString& measure, double performance)
{
    return m_log.rows.emplaceBack(Play{.task = m_log.tasks.add(game().domain.tasks[type].id),
                                       .level = m_battle.challenge().level,
                                       .mission = m_log.labels.add(QString::number(m_assignment.number)),
                                       .battle = m_log.labels.add(QString::number(m_number)),
                                       .measure = m_log.labels.add(measure),
                                       .time = m_clock,
                                       .performance = performance});
}

MissionRun::Exchange MissionRun::play(std::optional<int> spell, int target, std::optional<double> seconds)
{
    Exchange exchange{m_battle.character(), target, spell};
    exchange.score = m_battle.cast(spell, target);
    exchange.strike = m_battle.strikeBack();
    m_clock += m_assignment.turnTime;

    const auto recordTurn = [&](const QString& measure, double performance) {
        Play& play = record(m_battle.challenge().tasks[target], measure, performance);
        play.action = m_log.labels.add(spell ? game().domain.tasks[*spell].id : QString());
        play.target = m_log.labels.add(QString::number(target));
    };
    recordTurn(m_assignment.measure, exchange.score);
    if (seconds) {
        recordTurn(secondsMeasure, *seconds);
    }
    if (m_battle.isOver()) {
        m_results += m_battle.meanScore();
    }
    return exchange;
}

void MissionRun::rate(const QString& measure, double value)
{
    const std::vector<int>& types = m_battle.challenge().tasks;
    record(std::ranges::max(types, {}, [&](int type) { return std::ranges::count(types, type); }), measure,
           value);
}

void MissionRun::nextBattle()
{
    m_isOver = m_number + 1 == m_battles.size();
    if (!m_isOver) {
        m_battle = Battle(game().rules, *m_battles.at(++m_number).challenge);
    }
}

} // namespace plotloom
