#include "model/core/tables/header_match.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

QString comparable(const QString& name)
{
    QString folded = name.left(200).toCaseFolded();
    folded.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    return folded.isEmpty() ? name : folded;
}

/// The places of the cells that have this name.
QList<int> placesOf(const QString& name, const QStringList& cells, const QStringList& folded)
{
    if (name.isEmpty()) {
        return cells.size() > 2 && cells[0].isEmpty() && !cells[1].isEmpty() && !cells[2].isEmpty()
                   ? QList{0}
                   : QList<int>();
    }
    static const QRegularExpression unit(R"(\s*+[(\[].*[)\]]$)");
    const QString wanted = comparable(name);
    QList<int> exact;
    QList<int> withUnit;
    for (int i = 0; i < cells.size(); ++i) {
        if (folded[i] == wanted) {
            exact += i;
        } else if (folded[i].startsWith(wanted) && comparable(cells[i].left(200).remove(unit)) == wanted) {
            withUnit += i;
        }
    }
    return exact.isEmpty() ? withUnit : exact;
}

QStringList foldedCells(const QStringList& cells)
{
    QStringList folded;
    std::ranges::transform(cells, std::back_inserter(folded), comparable);
    return folded;
}

/// Those with the documented name, or else those with any of the others.
QList<int> candidatesFor(const Column& column, const QStringList& cells, const QStringList& folded,
                         bool withNumbers)
{
    QList<int> places;
    for (const QString& name : column.names) {
        if ((withNumbers || name.toInt() == 0) && (places.isEmpty() || !name.isEmpty())) {
            places += placesOf(name, cells, folded);
        }
        if (!places.isEmpty() && name == column.names.first()) {
            break;
        }
    }
    return places;
}

TableAnswer columnAnswer(const Column& part, const TableStart& start, int position)
{
    const QString& name = start.header[position];
    return {"--column", part.names.first() + '=' + name,
            Tr::tr("The %1 is in column “%2”, which starts with “%3”")
                .arg(part.names.first(), excerpt(name), excerpt(start.rows.value(0).value(position), 30))};
}

bool startsBlank(const TableStart& start, int position)
{
    return !start.rows.isEmpty() && std::ranges::all_of(start.rows, [&](const QStringList& row) {
        return row.value(position).isEmpty();
    });
}

Failure missingColumns(const QString& place, const TableStart& start, const QList<Column>& columns,
                       const QList<Column>& usual, const TableOptions& options)
{
    const HeaderMatch match = matchHeader(start.header, columns, true);
    QStringList missing;
    for (const int column : match.missing) {
        missing += columns[column].names.value(0, usual[column].names.first());
    }
    QMap<Column::Need, QStringList> names;
    for (const Column& column : columns) {
        names[column.need] += column.names.mid(0, 1);
    }
    if (!names[Column::Alternative].isEmpty()) {
        names[Column::Required] += names[Column::Alternative].join(Tr::tr(" or "));
    }
    QString remedy = Tr::tr("Give the table a header row that names these columns: %1.")
                         .arg(names[Column::Required].join(", "));
    if (!names[Column::Optional].isEmpty()) {
        remedy += ' ' + Tr::tr("It may also have: %1.").arg(names[Column::Optional].join(", "));
    }
    if (match.found == 0 && start.rowsBefore + start.rows.size() >= rowsLookedAt) {
        remedy += ' ' + Tr::tr("The header must be among the first %1 rows.").arg(rowsLookedAt);
    }
    const QString message = start.hasHeaderRow
                                ? Tr::tr("The table has no column named %1. This row holds: %2")
                                      .arg(missing.join(Tr::tr(" or ")), listSome(start.header))
                                : Tr::tr("The table has no header row, and it is not plain which column is "
                                         "the %1. This row holds: %2")
                                      .arg(missing.value(0), listSome(start.rows.value(0)));

    constexpr qsizetype mostAnswers = 12;
    QList<TableAnswer> answers;
    for (const int column : match.missing) {
        const bool isAsked =
            column == match.missing.first() || (columns[column].need == Column::Alternative &&
                                                columns[match.missing.first()].need == Column::Alternative);
        const bool isOffered = isAsked && columns[column].isSuggested && start.header.size() > 1;
        for (int i = 0; isOffered && i < start.header.size() && answers.size() < mostAnswers; ++i) {
            if (!match.positions.contains(i) && !start.header[i].isEmpty() && !startsBlank(start, i)) {
                answers += columnAnswer(usual[column], start, i);
            }
        }
    }
    return question(failure("missing-column", place, message, remedy).value(), answers, options);
}

} // namespace

HeaderMatch matchHeader(const QStringList& cells, const QList<Column>& columns, bool withNumbers)
{
    const QStringList folded = foldedCells(cells);
    HeaderMatch match;
    bool hasAlternative = false;
    for (const Column& column : columns) {
        const int position = candidatesFor(column, cells, folded, withNumbers).value(0, -1);
        if (position < 0 && column.need != Column::Optional) {
            match.missing += int(match.positions.size());
        }
        match.positions += position;
        match.found += position < 0 ? 0 : 1;
        hasAlternative = hasAlternative || (position >= 0 && column.need == Column::Alternative);
    }
    match.missing.removeIf(
        [&](int column) { return hasAlternative && columns[column].need == Column::Alternative; });
    return match;
}

Result<QList<Column>> chosenColumns(QList<Column> columns, const TableOptions& options)
{
    const QStringList taken = foldedCells(options.columns.values());
    QStringList parts;
    bool hasAlternative = false;
    for (Column& column : columns) {
        parts += column.names.value(0);
        hasAlternative =
            hasAlternative || (column.need == Column::Alternative && options.columns.contains(parts.last()));
        // A column that is given one part does not also play the one that its name suggests.
        column.names.removeIf([&](const QString& name) { return taken.contains(comparable(name)); });
    }
    for (Column& column : columns) {
        column = hasAlternative && column.need == Column::Alternative ? Column{{}, Column::Optional} : column;
    }
    for (const auto& [part, name] : options.columns.asKeyValueRange()) {
        if (!parts.contains(part) || name.isEmpty()) {
            return failure("bad-setting", part + '=' + name,
                           Tr::tr("This does not say which column holds what."),
                           Tr::tr("Write PART=COLUMN, where the part is one of: %1.").arg(parts.join(", ")));
        }
        columns[parts.indexOf(part)] = {{name}};
    }
    return columns;
}

Result<void> checkHeader(const QString& path, const TableStart& start, const QList<Column>& columns,
                         const QList<Column>& usual, const TableOptions& options)
{
    const QString place = placeOf(path, start.line);
    if (!matchHeader(start.header, columns, true).missing.isEmpty()) {
        return missingColumns(place, start, columns, usual, options);
    }
    const QStringList folded = foldedCells(start.header);
    for (qsizetype column = 0; column < columns.size(); ++column) {
        QList<int> places = candidatesFor(columns[column], start.header, folded, true).mid(0, 12);
        if (places.size() < 2) {
            continue;
        }
        if (folded.count(folded[places[0]]) > 1) {
            return failure("repeated-column", place,
                           Tr::tr("More than one column is named %1.").arg(excerpt(start.header[places[0]])),
                           Tr::tr("Rename or remove all but the one to be used."));
        }
        QList<TableAnswer> answers;
        QStringList names;
        for (const int position : places) {
            answers += columnAnswer(usual[column], start, position);
            names += start.header[position];
        }
        const QString& part = usual[column].names.first();
        return question(
            failure("ambiguous-column", place,
                    Tr::tr("More than one column could be the %1: %2.").arg(part, listSome(names)),
                    Tr::tr("Name the one to be used “%1”.").arg(part))
                .value(),
            answers, options);
    }
    return {};
}

} // namespace plotloom
