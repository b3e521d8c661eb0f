#include "model/study/skill_study.h"

#include "model/extension/registry.h"
#include "model/mission/generator.h"

namespace plotloom {
namespace {

/// Random streams from here on are the test players', and those below the training players'.
constexpr quint32 firstTestStream = 1U << 30;

Result<std::shared_ptr<const SkillModel>> train(const SkillCandidate& candidate, const SkillData& data,
                                                Seed seed, Progress& progress)
{
    return loadPlugin<SkillBackend>(candidate.backend)
        .and_then([&](const SkillBackend* backend) {
            return backend->train(data, candidate.settings, seed, progress);
        })
        .map([](std::unique_ptr<SkillModel> model) {
            return std::shared_ptr<const SkillModel>(std::move(model));
        });
}

class Tally {
public:
    void add(double forecast, double truth, std::optional<Scale> interval = {},
             std::optional<double> target = {})
    {
        ++m_count;
        m_errors += forecast - truth;
        m_squares += std::pow(forecast - truth, 2);
        if (interval) {
            m_covered = m_covered.value_or(0) + (interval->clamp(truth) == truth ? 1 : 0);
        }
        if (target) {
            m_misses = m_misses.value_or(0) + std::pow(*target - truth, 2);
        }
    }

    ForecastScore score(const QString& backend) const
    {
        const auto count = double(m_count);
        return {backend,
                m_count,
                std::sqrt(m_squares / count),
                m_errors / count,
                m_covered ? std::optional(*m_covered / count) : std::nullopt,
                m_misses ? std::optional(std::sqrt(*m_misses / count)) : std::nullopt};
    }

private:
    qsizetype m_count = 0;
    double m_errors = 0;
    double m_squares = 0;
    std::optional<double> m_covered;
    std::optional<double> m_misses;
};

/// A learner who has played the tutorial, with all that they have done.
struct Subject {
    Subject(const Domain& game, const BattleRules& rules, const LearnerProtocol& protocol, quint32 stream)
        : domain(game), random(protocol.seed, stream), learner(rules, protocol.learners, random)
    {
        play(tutorialMission(domain));
    }

    void play(const std::vector<Challenge>& mission)
    {
        for (const Challenge& challenge : mission) {
            for (const Learner::Cast& cast : learner.fight(challenge, random)) {
                history.push_back({{cast.enemy, challenge.level, cast.time}, double(cast.score)});
            }
        }
        learner.rest(domain.rest);
    }

    std::vector<double> expectation(const std::vector<Challenge>& mission, int replays)
    {
        std::vector<double> means(mission.size());
        for (int replay = 0; replay < replays; ++replay) {
            Learner copy = learner;
            for (size_t battle = 0; battle < mission.size(); ++battle) {
                const std::vector<Learner::Cast> casts = copy.fight(mission[battle], random);
                for (const Learner::Cast& cast : casts) {
                    means[battle] += cast.score / double(casts.size()) / replays;
                }
            }
        }
        return means;
    }

    const Domain& domain;
    Random random;
    Learner learner;
    Trace history;
};

struct Entrant {
    SkillPredictor predictor;
    Tally tally;
};

class LearnerStudy {
public:
    LearnerStudy(const Domain& domain, const BattleRules& rules, const LearnerProtocol& protocol)
        : m_domain(domain), m_rules(rules), m_protocol(protocol)
    {
    }

    SkillData trainingTurns() const
    {
        SkillData data{.taskCount = m_rules.typeCount()};
        for (int player = 0; player < m_protocol.trainingPlayers; ++player) {
            Subject subject(m_domain, m_rules, m_protocol, quint32(player));
            for (int mission = 0; mission < m_protocol.missions; ++mission) {
                subject.play(randomMission(m_domain, subject.random));
            }
            data.traces.push_back(subject.history);
        }
        return data;
    }

    /// The entrants share one player's missions, which the first of them generates if there is a curve.
    Result<void> test(int player, std::span<Entrant> entrants, Progress& progress) const
    {
        Subject subject(m_domain, m_rules, m_protocol, firstTestStream + quint32(player));
        for (int number = 0; number < m_protocol.missions; ++number) {
            const auto mission = nextMission(subject, entrants.front().predictor, progress);
            if (!mission) {
                return failure(mission);
            }
            const std::vector<double> expected = subject.expectation(*mission, m_protocol.replays);
            for (Entrant& entrant : entrants) {
                const std::vector<Prediction> forecasts =
                    ChallengeForecaster(m_domain, entrant.predictor, subject.history).forecast(*mission);
                for (size_t battle = 0; battle < expected.size(); ++battle) {
                    entrant.tally.add(forecasts[battle].value, expected[battle],
                                      intervalOf(forecasts[battle], m_domain.performance), targetOf(battle));
                }
            }
            subject.play(*mission);
        }
        return progress.report(player + 1, m_protocol.testPlayers) ? Result<void>() : cancelled();
    }

private:
    std::optional<double> targetOf(size_t battle) const
    {
        const double position = double(battle) / std::max(m_domain.challenge.count - 1, 1);
        return m_protocol.curve ? std::optional(m_protocol.curve->at(position)) : std::nullopt;
    }

    Result<std::vector<Challenge>> nextMission(Subject& subject, const SkillPredictor& predictor,
                                               Progress& progress) const
    {
        if (!m_protocol.curve) {
            return randomMission(m_domain, subject.random);
        }
        return generateMission(m_domain, ChallengeForecaster(m_domain, predictor, subject.history),
                               *m_protocol.curve, Spacing::Even, Seed(subject.random.below(1 << 30)),
                               progress)
            .map(&Mission::challenges);
    }

    const Domain& m_domain;
    const BattleRules& m_rules;
    const LearnerProtocol& m_protocol;
};

} // namespace

Result<QList<ForecastScore>> studyLearners(const Domain& domain, const LearnerProtocol& protocol,
                                           const QList<SkillCandidate>& candidates, Progress& progress)
{
    const auto rules = BattleRules::fromDomain(domain);
    if (!rules) {
        return failure(rules);
    }
    Domain played = domain;
    played.levels.resize(protocol.hasLevels ? domain.levels.size() : 1);
    const LearnerStudy study(played, *rules, protocol);

    const SkillData data = study.trainingTurns();
    NameTable tasks;
    for (const TaskType& task : domain.tasks) {
        tasks.add(task.id);
    }
    std::vector<Entrant> entrants;
    for (const SkillCandidate& candidate : candidates) {
        const auto model = train(candidate, data, protocol.seed, progress);
        if (!model) {
            return failure(model);
        }
        entrants.push_back({{*model, tasks}});
    }

    const size_t together = protocol.curve ? 1 : entrants.size();
    for (size_t first = 0; first < entrants.size(); first += together) {
        for (int player = 0; player < protocol.testPlayers; ++player) {
            if (const auto done = study.test(player, std::span(entrants).subspan(first, together), progress);
                !done) {
                return failure(done);
            }
        }
    }
    QList<ForecastScore> scores;
    for (qsizetype i = 0; i < candidates.size(); ++i) {
        scores += entrants[i].tally.score(candidates[i].backend.id);
    }
    return scores;
}

LogSplit holdOutLastTurns(const PlayLog& log)
{
    LogSplit split{log, log};
    split.earlier.rows.clear();
    split.later.rows.clear();
    for (const QString& measure : log.measures()) {
        for (const QList<Play>& plays : log.byPlayer(measure)) {
            const qsizetype kept = plays.size() - plays.size() / 5;
            for (const Play& play : plays) {
                (play.time <= plays[kept - 1].time ? split.earlier : split.later).rows += play;
            }
        }
    }
    return split;
}

Result<QList<ForecastScore>> studyLog(const LogSplit& split, const QString& measure,
                                      const QList<SkillCandidate>& candidates, Seed seed, Progress& progress)
{
    SkillPredictor predictor{.measure = measure};
    const SkillData data = trainingData(split.earlier, predictor);
    const PlayLog asked = onlyMeasure(split.later, measure);
    if (data.traces.empty() || asked.rows.isEmpty()) {
        return failure("no-data", measure,
                       Tr::tr("There are too few turns both to learn from and to forecast."),
                       Tr::tr("Import a log in which some players have at least five turns."));
    }
    QList<ForecastScore> scores;
    for (const SkillCandidate& candidate : candidates) {
        const auto model = train(candidate, data, seed, progress);
        if (!model) {
            return failure(model);
        }
        predictor.model = *model;
        const std::vector<Prediction> forecasts = forecastPlays(predictor, split.earlier, asked);
        Tally tally;
        for (qsizetype row = 0; row < asked.rows.size(); ++row) {
            tally.add(forecasts[row].value, asked.rows[row].performance);
        }
        scores += tally.score(candidate.backend.id);
    }
    return scores;
}

} // namespace plotloom
