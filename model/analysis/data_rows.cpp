#include "model/analysis/data_rows.h"

#include "model/analysis/linked_figure.h"
#include "model/core/backend_failure.h"
#include "model/core/csv.h"
#include "model/drama/ratings_table.h"

#include <QLocale>

namespace plotloom::analysis {
namespace {

QString yesOrNo(bool holds)
{
    return holds ? "yes" : "no";
}

QStringList playCells(const DataRows& data, const Play& play)
{
    return {data.items.pointName(play.task), csvNumber(play.time),      csvNumber(play.performance),
            QString::number(play.level),     data.labels[play.mission], data.labels[play.battle],
            data.labels[play.measure]};
}

} // namespace

int DataRows::sourceOf(int row) const
{
    return int(std::ranges::upper_bound(sources, row, {}, &Source::first) - sources.begin()) - 1;
}

QString DataRows::itemTitle() const
{
    if (arePlays) {
        return Tr::tr("Task");
    }
    return items.hasStories() ? Tr::tr("Story so far") : Tr::tr("Item");
}

QStringList measuresOf(const DataRows& data)
{
    return PlayLog{.labels = data.labels, .rows = data.plays}.measures();
}

QList<RowColumn> columnsOf(const DataRows& data)
{
    using enum RowColumn;
    QList<RowColumn> columns{Number, Player, Book, Item, Level, Time, Value, Measure, Origin, Use, Source};
    const auto keepIf = [&](RowColumn column, bool saysSomething) {
        if (!saysSomething) {
            columns.removeOne(column);
        }
    };
    keepIf(Book, data.items.hasStories() && data.items.books().size() > 1);
    keepIf(Level, std::ranges::any_of(data.plays, &Play::level));
    keepIf(Time, data.arePlays);
    keepIf(Measure, measuresOf(data).size() > 1);
    keepIf(Origin, !data.players.simulated.isEmpty());

    keepIf(Source, data.sources.size() > 1);
    return columns;
}

QString titleOf(const DataRows& data, RowColumn column)
{
    return QStringList{Tr::tr("Row"),    Tr::tr("Player"), Tr::tr("Book"),    data.itemTitle(),
                       Tr::tr("Level"),  Tr::tr("Time"),   data.valueTitle(), Tr::tr("Measure"),
                       Tr::tr("Origin"), Tr::tr("Use"),    Tr::tr("Table")}
        .at(int(column));
}

QString useName(bool isExcluded)
{
    return isExcluded ? Tr::tr("excluded") : Tr::tr("used");
}

QString cellOf(const DataRows& data, int row, RowColumn column)
{
    const QString& player = data.players.names[data.playerOf(row)];
    switch (column) {
    case RowColumn::Number:
        return QLocale().toString(row + 1);
    case RowColumn::Player:
        return player;
    case RowColumn::Book:
        return data.items.bookOf(data.itemOf(row));
    case RowColumn::Item:
        return data.items.nameOf(data.itemOf(row));
    case RowColumn::Level:
        return QLocale().toString(data.plays[row].level);
    case RowColumn::Time:
        return QLocale().toString(data.plays[row].time, 'g', 13);
    case RowColumn::Value:
        return shortNumber(data.valueOf(row));
    case RowColumn::Measure:
        return data.labels[data.plays[row].measure];
    case RowColumn::Origin:
        return data.players.simulated.contains(player) ? Tr::tr("simulated") : Tr::tr("person");
    case RowColumn::Use:
        return useName(data.isExcluded[row]);
    case RowColumn::Source:
        return data.sources[data.sourceOf(row)].name;
    }
    return {};
}

QStringList playersOfRows(const DataRows& data, const RowList& rows)
{
    std::vector<bool> isListed(data.players.names.size());
    QStringList names;
    for (const int row : rows) {
        if (const int player = data.playerOf(row); !isListed[player]) {
            isListed[player] = true;
            names += data.players.names[player];
        }
    }
    return names;
}

QString rowsToCsv(const DataRows& data, const RowList& rows)
{
    const bool hasStories = data.items.hasStories();
    const QStringList ofRatings =
        hasStories ? QStringList{"book", "prefix", "rating"} : QStringList{"item", "rating"};
    const QStringList ofPlays{"task", "time", "performance", "level", "mission", "battle", "measure"};
    QString csv = csvLine(QStringList{"row", "player"} + (data.arePlays ? ofPlays : ofRatings) +
                          QStringList{"simulated", "excluded"});
    for (const int row : rows) {
        stopIfCancelled();
        const QString& player = data.players.names[data.playerOf(row)];
        const int item = data.itemOf(row);
        QStringList cells{QString::number(row + 1), player};
        if (data.arePlays) {
            cells += playCells(data, data.plays[row]);
        } else if (hasStories) {
            cells << data.items.bookOf(item) << joinPrefix(data.items.stepsOf(item))
                  << csvNumber(data.valueOf(row));
        } else {
            cells << data.items.nameOf(item) << csvNumber(data.valueOf(row));
        }
        csv += csvLine(cells << yesOrNo(data.players.simulated.contains(player))
                             << yesOrNo(data.isExcluded[row]));
    }
    return csv;
}

} // namespace plotloom::analysis
