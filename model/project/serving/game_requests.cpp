#include "model/project/serving/game_requests.h"

#include "model/core/csv.h"
#include "model/project/missions/mission_design.h"

namespace plotloom {
namespace {

Result<Story> storyNamed(const Project& project, const NamedStory& named, bool allowsDeleted)
{
    if (named.book.isEmpty() && named.path.isEmpty()) {
        return Story();
    }
    auto book = project.book(named.book);
    if (!book) {
        book.error().remedy = Tr::tr("Give one of: %1.").arg(listSome(namesOf(project.books)));
        return failure(book);
    }
    Story story{.book = book->id};
    const QHash<QString, PassageId> ids = book->idsByName();
    for (const QString& name : named.path) {
        story.path +=
            ids.value(name, allowsDeleted && !ids.contains(name) ? book->deleted.key(name) : PassageId());
        if (!story.path.last()) {
            return failure("unknown-passage", book->name,
                           Tr::tr("There is no passage named “%1”.").arg(excerpt(name)),
                           Tr::tr("Give the names of passages as they were told, or begin another story."));
        }
    }
    return story;
}

Failure offTheScale(const QString& code, const QString& place, double value, Scale scale)
{
    return failure(code, place, Tr::tr("%1 is not on the project's scale.").arg(csvNumber(value)),
                   Tr::tr("Give a number from %1 to %2.").arg(csvNumber(scale.low), csvNumber(scale.high)));
}

/// The turns with their times filled in. Each measure has its own clock, so that the rows of one turn's
/// measures get the same time.
PlayLog logOfGameTurns(const PlayLog& recorded, const QString& player, const QList<GameTurn>& turns)
{
    struct Clock {
        double now = 0;
        double pace = 1;
    };
    const auto clockOf = [&](const QString& measure) {
        const Trace trace = SkillPredictor().traceOf(recorded.byPlayer(measure).value(0), recorded);
        return Clock{trace.empty() ? 0 : trace.back().time, usualTurnTime({&trace, 1})};
    };
    QHash<QString, Clock> clocks;
    PlayLog log;
    for (const GameTurn& turn : turns) {
        if (!clocks.contains(turn.measure)) {
            clocks.insert(turn.measure, clockOf(turn.measure));
        }
        Clock& clock = clocks[turn.measure];
        clock.now = turn.time.value_or(clock.now + clock.pace);
        log.rows += Play{.player = log.players.add(player, false),
                         .task = log.tasks.add(turn.task),
                         .level = turn.level,
                         .mission = log.labels.add(turn.mission),
                         .battle = log.labels.add(turn.battle),
                         .measure = log.labels.add(turn.measure),
                         .time = clock.now,
                         .performance = turn.performance};
    }
    return log;
}

/// One slip would widen the scale of every model that is trained on it.
Result<void> checkAgainstDomain(const Domain& domain, const QList<GameTurn>& turns)
{
    for (qsizetype index = 0; const GameTurn& turn : turns) {
        if (turn.measure == domain.measure &&
            std::ranges::count(domain.tasks, turn.task, &TaskType::id) > 0 &&
            turn.performance != domain.performance.clamp(turn.performance)) {
            return offTheScale("bad-performance", QString("turns[%1].performance").arg(index),
                               turn.performance, domain.performance);
        }
        ++index;
    }
    return {};
}

} // namespace

Result<WaysOn> waysOn(const Project& project, const StoryLibrary& library, const QString& player,
                      const NamedStory& story, bool wantsBest, Random& random)
{
    // Named as in the library's books, which may be a moment behind the project's.
    Project served;
    for (const BookId book : library.books()) {
        served.books += library.manager().book(book);
    }
    const auto soFar = storyNamed(served, story, false);
    if (!soFar) {
        return failure(soFar);
    }
    if (soFar->book && !library.manager().canTell(*soFar)) {
        return failure("bad-path", "path",
                       Tr::tr("No story of this book begins in this way and reaches an ending."),
                       Tr::tr("Give every passage told so far, from the start, or begin another story."));
    }
    if (library.hasEnded(*soFar)) {
        return failure("story-ended", "path", Tr::tr("This story has ended."),
                       Tr::tr("Leave out the path to begin another."));
    }
    WaysOn ways{.isPersonalised = wantsBest && library.hasModel()};
    const ReaderProfile reader =
        library.profileOf(ReaderHistory::fromRatings(ratingsOfPlayer(project, player)));
    if (ways.isPersonalised) {
        ways.branches = library.branches(reader, *soFar);
        return ways;
    }
    const Story chance = library.atRandom(*soFar, library.books(), random);
    ways.branches = library.branches(reader, {chance.book, soFar->path});
    std::ranges::stable_sort(ways.branches, {}, [&](const Branch& branch) {
        return branch.next != chance.path[soFar->path.size()];
    });
    return ways;
}

Result<Change> ratingFromGame(const Project& project, const Intake& intake, Scale scale,
                              const QString& player, const NamedStory& story, double rating)
{
    if (story.path.isEmpty()) {
        return failure("bad-path", "path", Tr::tr("A rating is of a story so far, and this one is empty."),
                       Tr::tr("Give every passage told so far, from the start."));
    }
    if (rating != scale.clamp(rating)) {
        return offTheScale("bad-rating", "rating", rating, scale);
    }
    return checkIsPerson(project, PluginKind::Stories, player)
        .and_then([&] { return storyNamed(project, story, true); })
        .map([&](const Story& soFar) { return intake.addRating(player, {soFar.toPrefix(), rating}); });
}

Result<Change> turnsFromGame(const Project& project, const Intake& intake, const QString& player,
                             const QList<GameTurn>& turns)
{
    const auto domain = domainOf(project);
    return checkIsPerson(project, PluginKind::Skills, player)
        .and_then([&] { return domain ? checkAgainstDomain(*domain, turns) : Result<void>(); })
        .map([&] { return intake.addPlays(logOfGameTurns(playsOfPlayer(project, player), player, turns)); });
}

std::vector<Prediction> forecastForGame(const Project& project, const SkillPredictor& predictor,
                                        const QString& player, QList<GameTurn> plan)
{
    for (GameTurn& turn : plan) {
        turn.measure = predictor.measure;
    }
    const PlayLog recorded = playsOfPlayer(project, player);
    return forecastPlays(predictor, recorded, logOfGameTurns(recorded, player, plan));
}

} // namespace plotloom
