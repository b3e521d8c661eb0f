#include "model/analysis/factor_tables.h"

#include "model/analysis/linked_figure.h"
#include "model/core/csv.h"
#include "model/drama/ratings_table.h"

#include <QLocale>

namespace plotloom::analysis {
namespace {

constexpr double clearAffinity = 0.2;
constexpr qsizetype traitsShown = 3;

QStringList factorHeader(qsizetype width, bool hasBaseline)
{
    QStringList header = hasBaseline ? QStringList("baseline") : QStringList();
    for (int number = 1; header.size() < width; ++number) {
        header += "factor_" + QString::number(number);
    }
    return header;
}

QStringList cellsInFull(const Vectors& numbers, qsizetype row)
{
    QStringList cells;
    if (!numbers.isEmpty()) {
        std::ranges::transform(numbers[row], std::back_inserter(cells), csvNumber);
    }
    return cells;
}

QString playersCsv(const FactorSpace& space)
{
    QString csv = csvLine(QStringList{"player", "simulated", "rows", "type", "type_name", "pc1", "pc2"} +
                          QStringList(space.biases.width(), "bias") +
                          factorHeader(space.factors.width(), space.hasBaseline));
    for (int player = 0; player < space.typeOf.size(); ++player) {
        const QString& name = space.players.names[player];
        const int type = space.typeOf[player];
        csv += csvLine(QStringList{name, space.players.simulated.contains(name) ? "yes" : "no",
                                   QString::number(space.rowCounts[player]), QString::number(type + 1),
                                   space.types[type].name} +
                       cellsInFull(space.plane.coordinates, player) + cellsInFull(space.biases, player) +
                       cellsInFull(space.factors, player));
    }
    return csv;
}

/// Items are named as in the tables that are imported.
QString itemsCsv(const FactorSpace& space)
{
    const bool hasStories = space.items.hasStories();
    const QStringList naming =
        hasStories ? QStringList{"book", "prefix"} : QStringList(space.skills ? "task" : "item");
    QString csv = csvLine(naming + QStringList(space.itemBiases.width(), "bias") +
                          factorHeader(space.loadings.width(), space.hasBaseline));
    for (const int item : space.items.inReadingOrder()) {
        const QStringList name =
            hasStories ? QStringList{space.items.bookOf(item), joinPrefix(space.items.stepsOf(item))}
                       : space.items.stepsOf(item);
        csv += csvLine(name + cellsInFull(space.itemBiases, item) + cellsInFull(space.loadings, item));
    }
    return csv;
}

QString timeCsv(const Vectors& times)
{
    QString csv = csvLine(QStringList("step") + factorHeader(times.width(), false));
    for (qsizetype step = 0; step < times.count(); ++step) {
        csv += csvLine(QStringList(QString::number(step + 1)) + cellsInFull(times, step));
    }
    return csv;
}

int simulatedIn(const FactorSpace& space, const TypePortrait& type)
{
    return int(std::ranges::count_if(type.members, [&](int player) {
        return space.players.simulated.contains(space.players.names[player]);
    }));
}

QJsonArray likingsToJson(const FactorSpace& space, const QList<Liking>& likings)
{
    QJsonArray json;
    for (const Liking& liking : likings) {
        QJsonObject entry{{"predicted", liking.value}, {"lift", liking.lift}};
        if (space.items.endOf(liking.item).book) {
            entry["book"] = space.items.bookOf(liking.item);
            entry["path"] = QJsonArray::fromStringList(space.items.stepsOf(liking.item));
        } else {
            entry[space.skills ? "task" : "item"] = space.items.nameOf(liking.item);
        }
        json += entry;
    }
    return json;
}

QJsonObject affinitiesToJson(const FactorSpace& space, const TypePortrait& type, bool ofTags)
{
    QJsonObject json;
    for (qsizetype trait = 0; trait < space.traits.size(); ++trait) {
        if (space.traits[trait].isTag == ofTags) {
            json[space.traits[trait].name] = type.affinities[trait];
        }
    }
    return json;
}

QStringList strongTraits(const FactorSpace& space, const TypePortrait& type, int sign)
{
    QList<double> strengths = type.affinities;
    std::ranges::for_each(strengths, [sign](double& strength) { strength *= sign; });
    QStringList names;
    for (const int trait : highestFirst(strengths).mid(0, traitsShown)) {
        if (strengths[trait] >= clearAffinity) {
            names += space.traits[trait].label() + ' ' + signedNumber(type.affinities[trait]);
        }
    }
    return names;
}

/// A bare "4" would run into the figures that follow it.
QString labelBeforeFigures(const Items& items, int item)
{
    return items.endsOnNumber(item) ? Tr::tr("passage %1").arg(items.labelOf(item)) : items.labelOf(item);
}

} // namespace

Result<QString> factorsToCsv(const FactorSpace& space, FactorsOf what)
{
    if (what == FactorsOf::Players) {
        return playersCsv(space);
    }
    if (what == FactorsOf::Items && !(space.loadings.isEmpty() && space.itemBiases.isEmpty())) {
        return itemsCsv(space);
    }
    if (what == FactorsOf::Time && !space.timeFactors.isEmpty()) {
        return timeCsv(space.timeFactors);
    }
    return failure("not-offered", {}, Tr::tr("This model's method has no such factors."),
                   Tr::tr("Train a model by another method."));
}

QString describeMembers(const FactorSpace& space, const TypePortrait& type)
{
    const int count = int(type.members.size());
    const int simulated = simulatedIn(space, type);
    const QString size = Tr::tr("%Ln player(s) (%1%)", nullptr, count)
                             .arg(qRound(100.0 * count / std::max(1, space.players.names.size())));
    if (simulated == 0) {
        return size;
    }
    return simulated == count ? Tr::tr("%1, all simulated").arg(size)
                              : Tr::tr("%1, %n of them simulated", nullptr, simulated).arg(size);
}

QString describeLiking(const Liking& liking)
{
    return QString("%1 (%2)").arg(twoDecimals(liking.value), signedNumber(liking.lift));
}

bool traitsTellTypesApart(const FactorSpace& space)
{
    return std::ranges::any_of(space.types, [](const TypePortrait& type) {
        return std::ranges::any_of(type.affinities,
                                   [](double each) { return std::abs(each) >= clearAffinity; });
    });
}

QStringList contrastsOf(const FactorSpace& space, const TypePortrait& type, int sign)
{
    if (traitsTellTypesApart(space)) {
        return strongTraits(space, type, sign);
    }
    QStringList names;
    for (const Liking& liking : sign > 0 ? type.above : type.below) {
        names += labelBeforeFigures(space.items, liking.item) + ' ' + signedNumber(liking.lift);
    }
    return names;
}

TextTable typesTable(const FactorSpace& space)
{
    TextTable table{Tr::tr("Player types"),
                    {Tr::tr("No."), Tr::tr("Name"), Tr::tr("Size"),
                     space.skills ? Tr::tr("Best at") : Tr::tr("Likes most"),
                     space.skills ? Tr::tr("Worst at") : Tr::tr("Likes least")}};
    table.header += traitsTellTypesApart(space)
                        ? QStringList{Tr::tr("Drawn to"), Tr::tr("Put off by")}
                        : QStringList{Tr::tr("Above average"), Tr::tr("Below average")};
    const auto firstOf = [&](const QList<Liking>& likings) {
        return likings.isEmpty() ? QString()
                                 : labelBeforeFigures(space.items, likings.first().item) + ", " +
                                       describeLiking(likings.first());
    };
    for (const TypePortrait& type : space.types) {
        table.rows += QStringList{QString::number(table.rows.size() + 1),
                                  type.name,
                                  describeMembers(space, type),
                                  firstOf(type.best),
                                  firstOf(type.worst),
                                  contrastsOf(space, type, 1).join(", "),
                                  contrastsOf(space, type, -1).join(", ")};
    }
    table.note = Tr::tr("In brackets: the difference from the average player.");
    if (!space.hasOwnTypes) {
        table.note +=
            ' ' + Tr::tr("The method has no types of its own, so these are clusters of like players.");
    }
    return table;
}

QJsonArray typesToJson(const FactorSpace& space)
{
    QJsonArray json;
    for (const TypePortrait& type : space.types) {
        json += QJsonObject{
            {"type", json.size() + 1},
            {"name", type.name},
            {"cluster", !space.hasOwnTypes},
            {"players", type.members.size()},
            {"simulated", simulatedIn(space, type)},
            {"typical", type.members.isEmpty() ? QJsonValue() : space.players.names[type.typicalMember]},
            {"best", likingsToJson(space, type.best)},
            {"worst", likingsToJson(space, type.worst)},
            {"above", likingsToJson(space, type.above)},
            {"below", likingsToJson(space, type.below)},
            {"styles", affinitiesToJson(space, type, false)},
            {"tags", affinitiesToJson(space, type, true)}};
    }
    return json;
}

TextTable playersTable(const FactorSpace& space, const QList<int>& players, qsizetype most)
{
    const qsizetype firstFactor = space.hasBaseline ? 1 : 0;
    TextTable table{Tr::tr("Players"), QStringList{Tr::tr("Player"), Tr::tr("Type"),
                                                   space.skills ? Tr::tr("Turns") : Tr::tr("Ratings")} +
                                           QStringList(space.biases.width(), Tr::tr("Bias")) +
                                           space.factorNames.mid(firstFactor)};
    table.setLocalFrom(2);
    for (const int player : players.mid(0, most)) {
        QStringList row{playerLabel(space.players, player), space.types[space.typeOf[player]].name,
                        QLocale().toString(space.rowCounts[player])};
        std::ranges::transform(space.biases[player], std::back_inserter(row), twoDecimals);
        std::ranges::transform(space.factors[player].subspan(firstFactor), std::back_inserter(row),
                               twoDecimals);
        table.rows += row;
    }
    if (players.size() > most) {
        table.note = Tr::tr("The first %L1 of %L2. Select fewer, or export the factors.")
                         .arg(most)
                         .arg(players.size());
    }
    return table;
}

} // namespace plotloom::analysis
