#include "model/mission/skill_predictor.h"

#include "model/core/backend_failure.h"

namespace plotloom {

Attempt SkillPredictor::attemptOf(const Play& play, const PlayLog& log) const
{
    return {tasks.indexOf(log.tasks[play.task]), play.level, play.time};
}

Trace SkillPredictor::traceOf(const QList<Play>& plays, const PlayLog& log) const
{
    Trace trace;
    trace.reserve(size_t(plays.size()));
    for (const Play& play : plays) {
        trace.push_back({attemptOf(play, log), play.performance});
    }
    return trace;
}

PlayLog onlyMeasure(PlayLog log, const QString& measure)
{
    log.rows.removeIf(
        [wanted = log.labels.indexOf(measure)](const Play& play) { return play.measure != wanted; });
    return log;
}

SkillData trainingData(const PlayLog& log, SkillPredictor& terms)
{
    SkillData data;
    std::vector<int> taskOf(size_t(log.tasks.size()), noIndex);
    for (QList<Play>& plays : log.byPlayer(terms.measure)) {
        stopIfCancelled();
        Trace trace;
        trace.reserve(size_t(plays.size()));
        // Each player's plays are let go at once, so that a large log is not held three times.
        for (const Play& play : std::exchange(plays, {})) {
            int& task = taskOf[play.task];
            task = task == noIndex ? terms.tasks.add(log.tasks[play.task]) : task;
            trace.push_back({{task, play.level, play.time}, play.performance});
        }
        if (!trace.empty()) {
            data.traces.push_back(std::move(trace));
        }
    }
    data.taskCount = terms.tasks.size();
    return data;
}

std::vector<Prediction> forecastPlays(SkillPredictor predictor, const PlayLog& recorded, const PlayLog& asked)
{
    predictor.tasks.addAll(recorded.tasks);
    predictor.tasks.addAll(asked.tasks);
    QList<QList<qsizetype>> rowsOf(asked.players.names.size());
    for (qsizetype row = 0; row < asked.rows.size(); ++row) {
        rowsOf[asked.rows[row].player] += row;
    }
    const QList<QList<Play>> playsOf = recorded.byPlayer(predictor.measure);
    std::vector<Prediction> forecasts(size_t(asked.rows.size()));
    for (int player = 0; player < rowsOf.size(); ++player) {
        QList<qsizetype>& rows = rowsOf[player];
        if (rows.isEmpty()) {
            continue;
        }
        std::ranges::stable_sort(rows, {}, [&](qsizetype row) { return asked.rows[row].time; });
        std::vector<Attempt> plan;
        for (const qsizetype row : std::as_const(rows)) {
            plan.push_back(predictor.attemptOf(asked.rows[row], asked));
        }
        Trace history = predictor.traceOf(
            playsOf.value(recorded.players.names.indexOf(asked.players.names[player])), recorded);
        std::erase_if(history, [&](const Turn& turn) { return turn.time >= plan.front().time; });

        const std::vector<Prediction> own = predictor.model->forecast(predictor.model->foldIn(history), plan);
        for (qsizetype i = 0; i < rows.size(); ++i) {
            forecasts[rows[i]] = own[i];
        }
    }
    return forecasts;
}

double usualTurnTime(std::span<const Trace> traces)
{
    std::vector<double> gaps;
    for (const Trace& trace : traces) {
        stopIfCancelled();
        for (size_t turn = 1; turn < trace.size(); ++turn) {
            if (trace[turn].time > trace[turn - 1].time) {
                gaps.push_back(trace[turn].time - trace[turn - 1].time);
            }
        }
    }
    if (gaps.empty()) {
        return 1;
    }
    const auto middle = gaps.begin() + (std::ssize(gaps) - 1) / 2;
    std::ranges::nth_element(gaps, middle);
    return *middle;
}

} // namespace plotloom
