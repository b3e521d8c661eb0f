#include "model/mission/log_domain.h"

#include "model/mission/domain_fields.h"
#include "model/mission/skill_predictor.h"

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace plotloom {
namespace {

/// Scores from 3 to 98 are on a scale from 0 to 100 whose ends nobody has reached.
Scale withRoundEnds(Scale seen)
{
    const double exponent = std::floor(std::log10(seen.span()));
    const double power = std::pow(10, std::abs(exponent));
    const auto roundedUp = [&](double end) {
        constexpr double slack = 1e-9;
        const double round =
            exponent < 0 ? std::ceil(end * power - slack) / power : std::ceil(end / power - slack) * power;
        return round > end && round - end <= seen.span() / 10 ? round : end;
    };
    // Counting from 0 gives no negative zero.
    return {0 - roundedUp(-seen.low), 0 + roundedUp(seen.high)};
}

Scale loggedScale(const PlayLog& log)
{
    const Scale scale = scaleOf(log.rows, &Play::performance);
    return scale.low < scale.high ? withRoundEnds(scale)
                                  : Scale{std::min(scale.low, 0.0), std::max(scale.high, 1.0)};
}

QList<TaskType> loggedTasks(const PlayLog& log, qsizetype most, Diagnostics& warnings)
{
    std::vector<int> turns(size_t(log.tasks.size()));
    for (const Play& play : log.rows) {
        ++turns[size_t(play.task)];
    }
    std::vector<int> tasks(turns.size());
    std::iota(tasks.begin(), tasks.end(), 0);
    std::erase_if(tasks, [&](int task) { return turns[size_t(task)] == 0; });
    if (std::ssize(tasks) > most) {
        warnings += warning("too-many-tasks", {},
                            Tr::tr("The log has %L1 tasks. The domain keeps the %L2 most played.")
                                .arg(tasks.size())
                                .arg(most));
        std::ranges::stable_sort(tasks, std::greater(), [&](int task) { return turns[size_t(task)]; });
        tasks.resize(size_t(most));
    }
    QList<TaskType> types;
    for (const int task : tasks) {
        types += TaskType{log.tasks[task], log.tasks[task], log.tasks[task]};
    }
    // Shorter ids first puts numbers in order.
    std::ranges::sort(types, {}, [](const TaskType& task) { return std::pair(task.id.size(), task.id); });
    return types;
}

/// Nothing for no numbers.
std::optional<int> medianCount(std::vector<int> counts)
{
    std::ranges::sort(counts);
    return counts.empty() ? std::nullopt : std::optional(counts[counts.size() / 2]);
}

/// The usual number of tasks in a battle, and of battles in a mission, where the log names those.
std::pair<std::optional<int>, std::optional<int>> loggedSizes(const PlayLog& log)
{
    std::map<std::tuple<int, int, int>, std::set<int>> tasks;
    std::map<std::pair<int, int>, std::set<int>> battles;
    for (const Play& play : log.rows) {
        if (play.battle != 0) {
            tasks[{play.player, play.mission, play.battle}].insert(play.task);
        }
        if (play.battle != 0 && play.mission != 0) {
            battles[{play.player, play.mission}].insert(play.battle);
        }
    }
    const auto usualSize = [](const auto& groups) {
        std::vector<int> counts;
        for (const auto& group : groups) {
            counts.push_back(int(group.second.size()));
        }
        return medianCount(counts);
    };
    return {usualSize(tasks), usualSize(battles)};
}

void fitSizes(Domain& domain, const PlayLog& log)
{
    const auto [size, count] = loggedSizes(log);
    // The template's story needs a beginning, a middle and an end.
    constexpr int fewestChallenges = 3;
    constexpr int mostChallenges = 30;
    const int blankCount = domain.challengeCount;
    domain.challengeCount = std::clamp(count.value_or(blankCount), fewestChallenges, mostChallenges);
    domain.storyLength += domain.challengeCount - blankCount;

    // Players who take a dozen turns in all should not be set fifty in one mission.
    std::vector<int> turns(size_t(log.players.names.size()));
    for (const Play& play : log.rows) {
        ++turns[size_t(play.player)];
    }
    std::erase(turns, 0);
    ChallengeShape& shape = domain.shapes.first();
    const int affordable = std::clamp(medianCount(turns).value_or(0) / domain.challengeCount, 1, shape.size);
    shape.size = std::min(size.value_or(affordable), domain_limits::shapeSize);
    shape.maxRepeats = domain.tasks.size() >= 4LL * shape.size ? 1 : shape.size;
    // A few tasks are kinds of thing, met again and again. Many are puzzles or words, each best met once.
    if (domain.tasks.size() < 2LL * shape.size * domain.challengeCount) {
        domain.weights[FitnessPart::Repetition] = FitnessWeights()[FitnessPart::Repetition];
    }
}

} // namespace

Result<Domain> domainFromLog(Domain blank, const PlayLog& log, QString measure, Diagnostics& warnings)
{
    const QStringList measures = log.measures();
    if (measures.isEmpty()) {
        return failure("no-data", {}, Tr::tr("The project has no play log to take tasks from."),
                       Tr::tr("Import a play log first."));
    }
    measure = measure.isEmpty() && !measures.contains(measure) ? measures.first() : measure;
    if (!measures.contains(measure)) {
        return failure("unknown-measure", measure, Tr::tr("The play log has no such measure."),
                       measures == QStringList(QString())
                           ? Tr::tr("Leave out --measure.")
                           : Tr::tr("Name one of these with --measure: %1.").arg(listSome(measures)));
    }
    const PlayLog own = onlyMeasure(log, measure);
    std::set<int> levels;
    std::ranges::transform(own.rows, std::inserter(levels, levels.end()), &Play::level);
    const int top = *levels.rbegin();
    if (top >= domain_limits::levels) {
        return failure("too-many-levels", {},
                       Tr::tr("The log has level %1, and a domain's last is at most %2.")
                           .arg(top)
                           .arg(domain_limits::levels - 1),
                       Tr::tr("Import the log without its levels, or with its levels as tasks."));
    }
    Domain domain = std::move(blank);
    domain.measure = measure;
    domain.performance = loggedScale(own);
    for (const QString& other : measures) {
        if (other != measure && !other.isEmpty()) {
            domain.otherMeasures[other] = loggedScale(onlyMeasure(log, other));
        }
    }
    domain.tasks =
        loggedTasks(own, std::min(domain_limits::tasks, domain_limits::taskLevels / (top + 1)), warnings);
    if (top > 0) {
        domain.levels.clear();
        for (int level = 0; level <= top; ++level) {
            domain.levels += QString("level %1").arg(level);
        }
    }
    if (std::ssize(levels) <= top) {
        domain.shapes.first().levels = QList<int>(levels.begin(), levels.end());
    }
    fitSizes(domain, own);
    return domain;
}

} // namespace plotloom
