#include "model/project/overview.h"

#include "model/project/experiments/run.h"
#include "model/project/missions/saved_missions.h"
#include "model/story/story_graph.h"

namespace plotloom {
namespace {

template <typename Thing, typename Describe>
OverviewGroup groupOf(const QString& key, const QString& title, const QList<Thing>& things, Describe describe)
{
    OverviewGroup group{key, title};
    for (const Thing& thing : things) {
        group.entries += OverviewEntry{thing.id.value, thing.name, describe(thing),
                                       removal(Tr::tr("Remove “%1”").arg(thing.name), thing)};
    }
    return group;
}

QString describeRows(PluginKind kind, qsizetype rowCount, const Roster& players)
{
    const QString rows = kind == PluginKind::Stories ? Tr::tr("%Ln rating(s)", nullptr, int(rowCount))
                                                     : Tr::tr("%Ln turn(s)", nullptr, int(rowCount));
    const int count = players.names.size();
    const int simulated = int(players.simulated.size());
    if (simulated == count) {
        return Tr::tr("%1 from %n simulated player(s)", nullptr, count).arg(rows);
    }
    const QString all = Tr::tr("%1 from %n player(s)", nullptr, count).arg(rows);
    return simulated == 0 ? all : Tr::tr("%1, %n of them simulated", nullptr, simulated).arg(all);
}

QString describeModel(const Project& project, const StoredModel& model)
{
    const QString what = (model.kind == PluginKind::Stories ? Tr::tr("story model by %1, seed %2")
                                                            : Tr::tr("skill model by %1, seed %2"))
                             .arg(model.backend, QString::number(model.seed));
    return project.isOutOfDate(model) ? Tr::tr("%1, out of date").arg(what) : what;
}

} // namespace

QList<OverviewGroup> overviewOf(const Project& project)
{
    QList<OverviewGroup> groups{
        groupOf("book", Tr::tr("Books"), project.books, describeSize),
        groupOf("ratings", Tr::tr("Ratings"), project.ratingBatches,
                [](const RatingBatch& batch) {
                    return describeRows(PluginKind::Stories, batch.data.rows.size(), batch.data.players);
                }),
        groupOf("plays", Tr::tr("Play logs"), project.playBatches,
                [](const PlayBatch& batch) {
                    return describeRows(PluginKind::Skills, batch.data.rows.size(), batch.data.players);
                }),
        groupOf("model", Tr::tr("Models"), project.models,
                [&](const StoredModel& model) { return describeModel(project, model); }),
        groupOf("experiment", Tr::tr("Experiments"), project.recordsOf(runKind),
                [](const Record& record) { return runOf(record).status(); }),
        groupOf("curve", Tr::tr("Curves"), project.curves,
                [](const Curve& curve) { return Tr::tr("%n point(s)", nullptr, int(curve.keys.size())); }),
        groupOf("domain", Tr::tr("Domain"), project.domains,
                [](const StoredDomain& /*domain*/) { return Tr::tr("the game that missions are made for"); }),
        groupOf("mission", Tr::tr("Saved missions"), project.recordsOf(savedMissionKind),
                [](const Record& mission) {
                    return Tr::tr("seed %1").arg(mission.contents["seed"].toInteger());
                })};
    for (qsizetype i = 0; i < project.books.size(); ++i) {
        groups.first().entries[i].removal = removalOf(project, project.books[i]);
    }
    groups.removeIf([](const OverviewGroup& group) { return group.entries.isEmpty(); });
    return groups;
}

Result<Edit> removalOf(const Project& project, const Book& book)
{
    for (const RatingBatch& batch : project.ratingBatches) {
        if (std::ranges::count(batch.data.items.points(), book.id, &PlotPoint::book) > 0) {
            return failure("book-in-use", book.name,
                           Tr::tr("“%1” holds ratings of this book.").arg(batch.name),
                           Tr::tr("Remove those ratings from the project tree first."));
        }
    }
    Edit edit = removal(Tr::tr("Remove “%1”").arg(book.name), book);
    Exchange<Snapshot> snapshots{project.snapshots, {}};
    snapshots.before.removeIf([&](const Snapshot& snapshot) { return snapshot.book != book.id; });
    edit.changes += snapshots;
    return edit;
}

QString describeSize(const Book& book)
{
    return Tr::tr("%n passage(s)", nullptr, int(book.passages.size())) + ", " +
           Tr::tr("%n link(s)", nullptr, int(StoryGraph(book).linkCount()));
}

QString describeData(const Project& project, PluginKind kind)
{
    qsizetype rows = 0;
    project.forEachBatch(kind, [&](const auto& batch) { rows += batch.data.rows.size(); });
    const qsizetype used =
        kind == PluginKind::Stories ? project.ratings().rows.size() : project.plays().rows.size();
    const QString all = describeRows(kind, rows, project.players(kind));
    return used == rows ? all : Tr::tr("%1; %Ln row(s) excluded", nullptr, int(rows - used)).arg(all);
}

Diagnostics unknownPlayerNotes(const Project& project, PluginKind kind, const QStringList& players)
{
    const Roster known = project.players(kind);
    QStringList unknown = players;
    unknown.removeIf([&](const QString& player) { return known.names.indexOf(player) != noIndex; });
    if (unknown.isEmpty()) {
        return {};
    }
    return {{Severity::Note, "new-player", listSome(unknown),
             Tr::tr("The project holds nothing on this player, so the prediction is the population's.")}};
}

} // namespace plotloom
