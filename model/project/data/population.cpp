#include "model/project/data/population.h"

#include "model/project/data/kept_players.h"

namespace plotloom {
namespace {

template <typename Data>
Data membersOf(Data data, Population population)
{
    if (population == Population::Everyone) {
        return data;
    }
    const std::vector<bool> isMember = playersThat(data.players, [&](const QString& name) {
        return belongsTo(population, data.players.simulated.contains(name));
    });
    return withPlayers(std::move(data), isMember);
}

template <typename Data>
QList<Batch<Data>> asOneBatch(const QList<Batch<Data>>& batches, const Data& data)
{
    if (data.rows.isEmpty()) {
        return {};
    }
    return {{batches.last().id, batches.last().name, data}};
}

struct Presence {
    bool people = false;
    bool simulated = false;
};

template <typename Data>
Presence presenceInRows(const Data& data)
{
    const std::vector<bool> isSimulated =
        playersThat(data.players, [&](const QString& name) { return data.players.simulated.contains(name); });
    Presence presence;
    for (const auto& row : data.rows) {
        (isSimulated[row.player] ? presence.simulated : presence.people) = true;
    }
    return presence;
}

Presence presenceIn(const Project& project, PluginKind kind)
{
    return kind == PluginKind::Stories ? presenceInRows(project.ratings()) : presenceInRows(project.plays());
}

} // namespace

QStringList populationNames()
{
    return {"everyone", "people", "simulated"};
}

QString populationName(Population population)
{
    return populationNames().at(int(population));
}

std::optional<Population> populationFromName(const QString& name)
{
    const qsizetype index = populationNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Population(index));
}

QString populationTitle(Population population)
{
    return QStringList{Tr::tr("People and simulated players"), Tr::tr("People only"),
                       Tr::tr("Simulated players only")}
        .at(int(population));
}

RatingSet narrowedTo(RatingSet ratings, Population population)
{
    return membersOf(std::move(ratings), population);
}

PlayLog narrowedTo(PlayLog log, Population population)
{
    return membersOf(std::move(log), population);
}

Project narrowedTo(Project project, Population population)
{
    if (population != Population::Everyone) {
        project.ratingBatches = asOneBatch(project.ratingBatches, narrowedTo(project.ratings(), population));
        project.playBatches = asOneBatch(project.playBatches, narrowedTo(project.plays(), population));
        project.exclusions.clear();
    }
    return project;
}

bool isMixed(const Project& project, PluginKind kind)
{
    const Roster players = project.players(kind);
    if (players.simulated.isEmpty() || players.simulated.size() == players.names.size()) {
        return false;
    }
    const Presence presence = presenceIn(project, kind);
    return presence.people && presence.simulated;
}

Diagnostics mixedDataWarning(const Project& project, PluginKind kind, Population population)
{
    if (population != Population::Everyone || !isMixed(project, kind)) {
        return {};
    }
    return {warning("mixed-data", {},
                    Tr::tr("This mixes the data of people with those of simulated players."),
                    Tr::tr("To keep them apart, choose people or simulated players (--population)."))};
}

Result<void> checkPopulation(const Project& project, PluginKind kind, Population population)
{
    if (population == Population::Everyone) {
        return {};
    }
    const Presence presence = presenceIn(project, kind);
    const bool wantsPeople = population == Population::People;
    if (presence.people == presence.simulated || presence.people == wantsPeople) {
        return {};
    }
    return failure("no-data", populationName(population),
                   wantsPeople ? Tr::tr("All of these data come from simulated players.")
                               : Tr::tr("None of these data come from simulated players."),
                   Tr::tr("Choose another population."));
}

} // namespace plotloom
