#include "model/core/tables/table_start.h"

#include "model/core/tables/cell_values.h"
#include "model/core/tables/header_match.h"

#include <QRegularExpression>
#include <QSet>

namespace plotloom {
namespace {

constexpr qsizetype cellsLookedAt = 100'000;

qsizetype widthOfRow(const QStringList& row)
{
    qsizetype width = row.size();
    while (width > 0 && row[width - 1].isEmpty()) {
        --width;
    }
    return width;
}

bool isValue(const QString& cell)
{
    return numberIn(cell).isValid() || dateIn(cell).isValid();
}

/// Whether a row has cells, numbers and dates where the first rows of data all do, and has something in
/// common with them.
bool resembles(const QStringList& row, const QList<QStringList>& data, qsizetype width)
{
    using Test = bool (*)(const QString&);
    const Test isFilled = [](const QString& cell) { return !cell.isEmpty(); };
    const Test isNumber = [](const QString& cell) { return numberIn(cell).isValid(); };
    const Test isDate = [](const QString& cell) { return dateIn(cell).isValid(); };
    const QList<QStringList> first = data.mid(0, 3);
    bool hasCommonGround = false;
    for (qsizetype column = 0; column < width; ++column) {
        const QString cell = row.value(column);
        for (const Test test : {isFilled, isNumber, isDate}) {
            if (std::ranges::all_of(first,
                                    [&](const QStringList& each) { return test(each.value(column)); })) {
                if (!test(cell)) {
                    return false;
                }
                hasCommonGround = hasCommonGround || test != isFilled;
            }
        }
        hasCommonGround =
            hasCommonGround || (!cell.isEmpty() && std::ranges::any_of(data, [&](const QStringList& each) {
                return each.value(column) == cell;
            }));
    }
    return hasCommonGround && !data.isEmpty() && widthOfRow(row) <= width;
}

/// pandas heads columns without names 0, 1, 2 and so on.
bool isRowOfPlaces(const QStringList& row, const QList<QStringList>& below)
{
    qsizetype place = 0;
    return row.size() > 2 && !below.isEmpty() &&
           std::ranges::all_of(row, [&](const QString& cell) { return cell == QString::number(place++); }) &&
           !std::ranges::all_of(below.first(), isValue);
}

/// R's write.table() numbers the rows in a column that the header does not name.
bool hasUnnamedRowNumbers(const TableStart& start)
{
    qsizetype number = 0;
    return start.sheet.separator != ',' && !start.sheet.separator.isNull() && start.rows.size() > 1 &&
           std::ranges::all_of(start.rows, [&](const QStringList& row) {
               return row.size() == start.header.size() + 1 && row[0] == QString::number(++number);
           });
}

/// The first rows of a sheet, and the one among them that is most like the wanted header.
struct SheetTop {
    Sheet sheet;
    QList<QStringList> rows;
    QList<qsizetype> lines;
    qsizetype bestRow = 0;
    HeaderMatch match;
    qsizetype width = 0; ///< The commonest, and the larger of two as common.

    TableStart startAt(qsizetype row, bool isHeader) const
    {
        const qsizetype first = row + (isHeader ? 1 : 0);
        TableStart start{sheet,           rows[row].first(widthOfRow(rows[row])),
                         isHeader,        lines[row],
                         first,           rows.mid(first),
                         lines.mid(first)};
        if (!isHeader) {
            start.header.clear();
            while (start.header.size() < width) {
                start.header += QString::number(start.header.size() + 1);
            }
            return start;
        }
        // A blank row sets titles apart, unless all rows are spaced like that.
        const qsizetype spacing = lines.value(row + 1) - lines[row];
        for (qsizetype above = row - 1; above >= 0 && lines[above + 1] - lines[above] <= spacing; --above) {
            if (!rows[above].value(0).startsWith('#') &&
                resembles(rows[above], start.rows, start.header.size())) {
                start.linesAboveHeader.prepend(lines[above]);
            }
        }
        if (hasUnnamedRowNumbers(start)) {
            start.header.prepend(QString());
        }
        return start;
    }

    /// A title fills few of its row's cells.
    qsizetype firstFullRow() const
    {
        const auto isFull = [&](const QStringList& row) {
            return 2 * (row.size() - row.count(QString())) > width && !row[0].startsWith(u"sep=");
        };
        return (std::ranges::find_if(rows, isFull) - rows.begin()) % rows.size();
    }

    bool hasOnlyDecimalCommas() const
    {
        static const QRegularExpression otherComma(R"((?<!\d),|,(?!\d))");
        return std::ranges::none_of(rows.mid(firstFullRow()), [](const QStringList& row) {
            return row.join(' ').contains(otherComma);
        });
    }
};

Result<SheetTop> topOf(const Sheet& sheet, const QList<Column>& columns, Progress& progress)
{
    SheetTop top{sheet};
    QMap<qsizetype, int> widths;
    const std::unique_ptr<RowStream> stream = sheet.open(progress);
    for (qsizetype cells = 0; top.rows.size() < rowsLookedAt &&
                              (cells < cellsLookedAt || top.rows.size() < 3) && stream->next();) {
        const QStringList& row = stream->cells();
        const HeaderMatch match = matchHeader(row, columns, false);
        if (std::pair(match.isComplete(), match.found) > std::pair(top.match.isComplete(), top.match.found)) {
            top.match = match;
            top.bestRow = top.rows.size();
        }
        const qsizetype width = widthOfRow(row);
        const int count = ++widths[width];
        top.width =
            std::pair(count, width) > std::pair(widths.value(top.width), top.width) ? width : top.width;
        top.rows += row;
        top.lines += stream->line();
        cells += row.size();
    }
    return progress.isCancelled() ? Result<SheetTop>(cancelled()) : stream->status().map([&] { return top; });
}

Failure whichSheet(const QString& path, const QList<SheetTop>& tops, const TableOptions& options)
{
    QStringList names;
    QList<TableAnswer> answers;
    for (const SheetTop& top : tops) {
        names += top.sheet.name;
        answers += TableAnswer{"--sheet", top.sheet.name,
                               Tr::tr("Read the sheet “%1”").arg(excerpt(top.sheet.name))};
    }
    return question(failure("ambiguous-sheet", path,
                            Tr::tr("More than one sheet could hold the table: %1.").arg(listSome(names)),
                            Tr::tr("Save the one that you want as a file of its own."))
                        .value(),
                    answers, options);
}

/// The separator that gives most cells, except for commas that are decimal and spaces that are in names.
const SheetTop& bestShaped(const QList<SheetTop>& tops)
{
    return *std::ranges::max_element(tops, {}, [](const SheetTop& top) {
        const bool splits = top.width > 1;
        const bool isSure =
            splits && QStringView(u";\t").contains(top.sheet.separator) && top.hasOnlyDecimalCommas();
        return std::tuple(isSure, splits && top.sheet.separator != ' ', top.width);
    });
}

/// For a table in which no row has all the names.
TableStart startByShape(const SheetTop& top, const TableForm& form, const QList<Column>& columns)
{
    const qsizetype row = top.firstFullRow();
    const qsizetype named = matchHeader(top.rows[row], columns, false).found;
    // A lone name in a row of data is chance.
    if (top.match.found > std::max<qsizetype>(named, 1)) {
        return top.startAt(top.bestRow, true);
    }
    if (named > 0) {
        return top.startAt(row, true);
    }
    TableStart start = top.startAt(row + int(isRowOfPlaces(top.rows[row], top.rows.mid(row + 1))), false);
    if (matchHeader(start.header, columns, true).found > 0) {
        return start;
    }
    QList<QStringList> full = start.rows;
    full.removeIf([&](const QStringList& cells) { return widthOfRow(cells) != top.width; });
    if (form.guessHeader) {
        std::ranges::for_each(full, [&](QStringList& cells) { cells.resize(top.width); });
        const QStringList guess = full.isEmpty() ? QStringList() : form.guessHeader(full);
        if (!guess.isEmpty()) {
            start.header = guess;
            return start;
        }
    }
    return std::ranges::any_of(top.rows[row], isValue) ? start : top.startAt(row, true);
}

Result<TableStart> chooseStart(const QString& path, QList<SheetTop> tops, const TableForm& form,
                               const QList<Column>& columns, const TableOptions& options)
{
    tops.removeIf([](const SheetTop& top) { return top.rows.isEmpty() || top.width == 0; });
    if (tops.isEmpty()) {
        return failure("empty-file", path, Tr::tr("The table is empty."), Tr::tr("Choose another file."));
    }
    const SheetTop best = *std::ranges::max_element(tops, {}, [](const SheetTop& top) {
        // The words of a title must not outdo a true header.
        return std::tuple(top.match.isComplete(), top.sheet.separator != ' ', top.match.found);
    });
    if (!best.sheet.name.isEmpty()) {
        tops.removeIf([&](const SheetTop& top) {
            return best.match.isComplete() ? !top.match.isComplete() : top.match.found < best.match.found;
        });
        if (tops.size() > 1) {
            return whichSheet(path, tops, options);
        }
    }
    const SheetTop& shaped = bestShaped(tops);
    const bool isProse = best.sheet.separator == ' ' && shaped.sheet.separator != ' ';
    return best.match.isComplete() && !isProse ? best.startAt(best.bestRow, true)
                                               : startByShape(shaped, form, columns);
}

} // namespace

Result<TableStart> findTable(const StreamedFile& file, const TableForm& form, const TableOptions& options,
                             Progress& progress)
{
    const auto columns = chosenColumns(form.columns, options);
    const auto sheets = columns.and_then([&](const auto&) { return sheetsOf(file, options, progress); });
    if (!sheets) {
        return failure(sheets);
    }
    QList<SheetTop> tops;
    for (const Sheet& sheet : *sheets) {
        const auto top = topOf(sheet, *columns, progress);
        if (!top) {
            return failure(top);
        }
        tops += *top;
    }
    return chooseStart(file.path(), tops, form, *columns, options).and_then([&](TableStart start) {
        start.positions = matchHeader(start.header, *columns, true).positions;
        start.columns = *columns;
        return checkHeader(file.path(), start, *columns, form.columns, options).map([&] { return start; });
    });
}

bool holdsNumbers(const QList<QStringList>& rows, qsizetype column)
{
    const auto isNumber = [&](const QStringList& row) { return numberIn(row.value(column)).isValid(); };
    return std::ranges::any_of(rows, isNumber) && std::ranges::all_of(rows, [&](const QStringList& row) {
               return isNumber(row) || isMissingMark(row.value(column));
           });
}

qsizetype distinctCells(const QList<QStringList>& rows, qsizetype column)
{
    QSet<QString> cells;
    for (const QStringList& row : rows) {
        cells += row.value(column);
    }
    return cells.size();
}

} // namespace plotloom
