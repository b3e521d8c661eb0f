#include "model/project/missions/skill_studies.h"

#include "model/mission/plays_table.h"
#include "model/project/missions/mission_design.h"

#include <cmath>

namespace plotloom {
namespace {

Result<QList<SkillCandidate>> candidatesOf(const Registry& registry, const SkillStudyRequest& request)
{
    QStringList ids = request.backends;
    if (ids.isEmpty()) {
        std::ranges::transform(registry.plugins(PluginKind::Skills), std::back_inserter(ids),
                               &PluginInfo::id);
    }
    QList<SkillCandidate> candidates;
    Settings unused = request.settings;
    for (const QString& id : ids.isEmpty() ? QStringList(QString()) : ids) {
        const auto backend = registry.find(PluginKind::Skills, id);
        const auto settings = backend.and_then([&](const PluginInfo& info) {
            Settings own;
            for (const SettingSpec& spec : info.settings) {
                if (request.settings.contains(spec.key)) {
                    own[spec.key] = request.settings[spec.key];
                    unused.remove(spec.key);
                }
            }
            return resolveSettings(info.settings, own);
        });
        if (!settings) {
            return failure(settings);
        }
        candidates += SkillCandidate{*backend, *settings};
    }
    if (!unused.isEmpty()) {
        return failure("bad-setting", unused.firstKey(),
                       Tr::tr("No backend in this study has such a setting."),
                       Tr::tr("“plotloom backends” lists the settings."));
    }
    return candidates;
}

/// Each curve's table rests on as many challenges, so they weigh the same.
SkillStudyTable overAllCurves(const QList<SkillStudyTable>& tables)
{
    SkillStudyTable pooled = tables.first();
    pooled.protocol->curve = Curve();
    for (qsizetype row = 0; row < pooled.scores.size(); ++row) {
        ForecastScore sum{.backend = pooled.scores[row].backend};
        const auto count = double(tables.size());
        for (const SkillStudyTable& table : tables) {
            const ForecastScore& score = table.scores[row];
            sum.forecasts += score.forecasts;
            sum.rmse = std::hypot(sum.rmse, score.rmse / std::sqrt(count));
            sum.bias += score.bias / count;
            sum.gap = std::hypot(sum.gap.value_or(0), score.gap.value_or(0) / std::sqrt(count));
            if (score.coverage) {
                sum.coverage = sum.coverage.value_or(0) + *score.coverage / count;
            }
        }
        pooled.scores[row] = sum;
    }
    return pooled;
}

Result<QList<SkillStudyTable>> tablesByCurve(const Domain& domain, LearnerProtocol protocol,
                                             const QList<Curve>& curves,
                                             const QList<SkillCandidate>& candidates, Progress& progress)
{
    QList<SkillStudyTable> tables;
    do {
        if (!curves.isEmpty()) {
            protocol.curve = curves[tables.size()];
        }
        const auto scores = studyLearners(domain, protocol, candidates, progress);
        if (!scores) {
            return failure(scores);
        }
        tables += SkillStudyTable{protocol, {}, *scores};
    } while (tables.size() < curves.size());
    if (tables.size() > 1) {
        tables += overAllCurves(tables);
    }
    return tables;
}

Result<QList<SkillStudyTable>> simulationTables(const Domain& domain, const SkillStudyRequest& request,
                                                const QList<SkillCandidate>& candidates, Progress& progress)
{
    QList<SkillStudyTable> tables;
    LearnerProtocol protocol = request.protocol;
    for (const bool hasLevels : request.levels) {
        for (const LearnerKind learners : request.learners) {
            protocol.hasLevels = hasLevels;
            protocol.learners = learners;
            const auto own = tablesByCurve(domain, protocol, request.curves, candidates, progress);
            if (!own) {
                return failure(own);
            }
            tables += *own;
        }
    }
    return tables;
}

Result<QList<SkillStudyTable>> logTables(const PlayLog& log, const SkillStudyRequest& request,
                                         const QList<SkillCandidate>& candidates, Progress& progress)
{
    const Result<LogSplit> split =
        request.testFile.isEmpty()
            ? holdOutLastTurns(log)
            : openTableFile(request.testFile)
                  .and_then([&](const StreamedFile& file) { return readPlays(file, progress); })
                  .map([&](const PlaysRead& read) { return LogSplit{log, read.log}; });
    if (!split) {
        return failure(split);
    }
    QList<SkillStudyTable> tables;
    for (const QString& measure : split->later.measures()) {
        const auto scores = studyLog(*split, measure, candidates, request.protocol.seed, progress);
        if (!scores) {
            return failure(scores);
        }
        tables += SkillStudyTable{std::nullopt, measure, *scores};
    }
    return tables;
}

} // namespace

Result<QList<SkillStudyTable>> studySkills(const Project& project, const Registry& registry,
                                           const SkillStudyRequest& request, Progress& progress)
{
    const auto candidates = candidatesOf(registry, request);
    if (!candidates) {
        return failure(candidates);
    }
    Result<QList<SkillStudyTable>> tables;
    const auto domain = domainOf(project);
    if (request.simulates && (!request.usesLog || domain.and_then(BattleRules::fromDomain))) {
        tables = domain.and_then(
            [&](const Domain& game) { return simulationTables(game, request, *candidates, progress); });
    }
    if (tables && request.usesLog) {
        tables = logTables(project.plays(), request, *candidates, progress)
                     .map([&](const QList<SkillStudyTable>& ofLog) { return *tables + ofLog; });
    }
    if (tables && tables->isEmpty()) {
        return failure("no-data", {},
                       Tr::tr("The project has no game to simulate and too few turns to hold any out."),
                       Tr::tr("Import a play log, or add a game with: plotloom domain import PROJECT %1")
                           .arg(spellBattles));
    }
    return tables;
}

} // namespace plotloom
