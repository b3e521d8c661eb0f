#include "model/drama/ratings_layout.h"

#include "model/core/tables/cell_values.h"
#include "model/core/tables/glance.h"

namespace plotloom {
namespace {

using namespace rating_field;

QList<Column> ratingColumns(RatingsContent content)
{
    QList<Column> columns{content == RatingsContent::Types ? Column{{"type", "player"}} : playerColumn(),
                          {{"book", "book name", "book title"}, Column::Optional},
                          {{"prefix", "story prefix"}, Column::Alternative},
                          {{"item", "item id", "item name", "movie", "movie id"}, Column::Alternative},
                          simulatedColumn()};
    if (content != RatingsContent::Queries) {
        columns += Column{{"rating", "ratings", "score", "stars"}};
    }
    return columns;
}

bool holdsPrefixes(const QStringList& cells, const QList<Book>& books)
{
    return !books.isEmpty() &&
           std::ranges::any_of(cells, [](const QString& cell) { return cell.contains('>'); });
}

QStringList cellsInColumn(const QList<QStringList>& rows, qsizetype column)
{
    QStringList cells;
    for (const QStringList& row : rows) {
        cells += row.value(column);
    }
    return cells;
}

/// Only the documented order is plain, and only if the values bear it out.
QStringList guessRatingsHeader(const QList<QStringList>& rows, const QList<Book>& books, bool hasRatings)
{
    const qsizetype width = rows.first().size();
    const qsizetype names = width - (hasRatings ? 1 : 0);
    const QStringList value = hasRatings ? QStringList("rating") : QStringList();
    const bool endsInValues = !hasRatings || holdsNumbers(rows, names);
    if (names == 3 && endsInValues && std::ranges::count(books, rows.first()[1], &Book::name) > 0) {
        return QStringList{"player", "book", "prefix"} + value;
    }
    const bool endsInTimes =
        width == 4 && holdsNumbers(rows, 3) && rows.first()[3].toDouble() > earliestTimestamp;
    if (!hasRatings || (width != 3 && !endsInTimes) || !holdsNumbers(rows, 2) || rows.first()[0].isEmpty() ||
        rows.first()[2].toDouble() > earliestTimestamp ||
        (holdsNumbers(rows, 1) && distinctCells(rows, 1) < distinctCells(rows, 2))) {
        return {};
    }
    return QStringList{"player", holdsPrefixes(cellsInColumn(rows, 1), books) ? "prefix" : "item", "rating",
                       "time"}
        .first(width);
}

TableForm matrixForm(bool hasPlayersAsRows)
{
    QList<Column> columns = ratingColumns(RatingsContent::Queries);
    if (hasPlayersAsRows) {
        columns[PrefixText] = columns[ItemName] = {{}, Column::Optional};
    } else {
        columns[Player] = columns[Simulated] = {{}, Column::Optional};
    }
    columns[hasPlayersAsRows ? Player : ItemName].names += QString();
    return {columns};
}

void dropSummaryColumns(RatingsLayout& layout, const QString& path)
{
    // These could be names, unless they follow a summary.
    static const QStringList lesser{"n", "sd", "se", "min", "max", "var"};
    QStringList dropped;
    QList<int> kept;
    for (const int column : std::as_const(layout.matrix)) {
        const QString& heading = layout.reader.header()[layout.reader.position(column)];
        if (namesSummary(heading) || (!dropped.isEmpty() && lesser.contains(heading, Qt::CaseInsensitive))) {
            dropped += heading;
        } else {
            kept += column;
        }
    }
    if (!dropped.isEmpty()) {
        layout.matrix = kept;
        layout.notes += warning(
            "summary-columns", path,
            Tr::tr("These columns seem to sum up the others, and were left out: %1.").arg(listSome(dropped)),
            Tr::tr("If they hold data, rename them."));
    }
}

Result<RatingsLayout> openMatrix(const StreamedFile& file, const QList<Book>& books, bool hasPlayersAsRows,
                                 const TableOptions& options, Progress& progress)
{
    return TableReader::open(file, matrixForm(hasPlayersAsRows), options, progress)
        .map([&](const TableReader& reader) {
            RatingsLayout layout{reader};
            for (const int position : reader.unreadPositions()) {
                if (!reader.header()[position].isEmpty()) {
                    layout.matrix += layout.reader.addColumn(position);
                }
            }
            dropSummaryColumns(layout, file.path());
            layout.namesPrefixes = hasPlayersAsRows
                                       ? reader.has(BookName) || holdsPrefixes(reader.header(), books)
                                       : reader.position(ItemName) == 0 && reader.header()[0].isEmpty() &&
                                             holdsPrefixes(cellsInColumn(reader.firstRows(), 0), books);
            return layout;
        });
}

enum class Likeness { Unlike, Possible, Plain };

/// A matrix names each row once and holds only numbers. Gaps, or a series of headings, leave no doubt.
Likeness likenessToMatrix(const RatingsLayout& layout)
{
    const TableReader& reader = layout.reader;
    QList<QStringList> keys;
    QList<QStringList> values;
    for (const QStringList& row : reader.firstRows()) {
        QString key;
        for (const int field : {Player, BookName, PrefixText, ItemName}) {
            key += row.value(reader.position(field)) + '\n';
        }
        keys += QStringList(key);
        for (const int column : layout.matrix.mid(0, 1000)) {
            values += QStringList(row.value(reader.position(column)));
        }
    }
    if (layout.matrix.size() < 2 || !holdsNumbers(values, 0) || distinctCells(keys, 0) < keys.size()) {
        return Likeness::Unlike;
    }
    const auto gappedColumns = std::ranges::count_if(layout.matrix.mid(0, 1000), [&](int column) {
        return std::ranges::any_of(cellsInColumn(reader.firstRows(), reader.position(column)), isMissingMark);
    });
    const bool isSeries = std::ranges::all_of(
        layout.matrix, [&](int column) { return reader.header()[reader.position(column)].back().isDigit(); });
    const bool startsWithNames = reader.position(layout.matrix.first()) > 0;
    const bool hasSigns = reader.has(Player) ? layout.namesPrefixes : isSeries || gappedColumns > 1;
    // With a blank corner, only prefixes tell which way round it is.
    const bool isOriented = !reader.header().first().isEmpty() || layout.namesPrefixes;
    const bool isPlain = startsWithNames && isOriented && (hasSigns || values.contains(QStringList("*")));
    return isPlain ? Likeness::Plain : Likeness::Possible;
}

Diagnostic guessedMatrixNote(const RatingsLayout& layout, const QString& path)
{
    const auto headingOf = [&](int column) {
        return excerpt(layout.reader.header()[layout.reader.position(column)]);
    };
    const QString message =
        layout.reader.has(Player)
            ? Tr::tr("The table was read as a matrix. Its columns of ratings go from “%1” to “%2”.")
            : Tr::tr("The table was read as a matrix. Its players go from “%1” to “%2”.");
    return {Severity::Note, "matrix", path,
            message.arg(headingOf(layout.matrix.first()), headingOf(layout.matrix.last()))};
}

} // namespace

Result<RatingsLayout> openRatings(const StreamedFile& file, const QList<Book>& books, RatingsContent content,
                                  const TableOptions& options, Progress& progress)
{
    const bool hasRatings = content != RatingsContent::Queries;
    if (options.hasPlayersAsRows && hasRatings) {
        return openMatrix(file, books, *options.hasPlayersAsRows, options, progress);
    }
    const auto guess = [&](const QList<QStringList>& rows) {
        return guessRatingsHeader(rows, books, hasRatings);
    };
    QList<Column> columns = ratingColumns(content);
    columns[PrefixText].isSuggested = !books.isEmpty();
    const auto reader = TableReader::open(file, {columns, guess}, options, progress);
    if (reader || reader.error().code != "missing-column" || !hasRatings || !options.columns.isEmpty()) {
        return reader.map([](const TableReader& opened) { return RatingsLayout{opened}; });
    }
    QList<TableAnswer> answers;
    for (const bool hasPlayersAsRows : {false, true}) {
        auto matrix = openMatrix(file, books, hasPlayersAsRows, options, progress);
        const Likeness likeness = matrix ? likenessToMatrix(*matrix) : Likeness::Unlike;
        // With a column of ratings, it is a list that lacks a name.
        if (likeness == Likeness::Plain &&
            !TableReader::open(file, {{ratingColumns(content)[Value]}}, options, progress)) {
            matrix->notes += guessedMatrixNote(*matrix, file.path());
            return matrix;
        }
        if (likeness != Likeness::Unlike) {
            answers += hasPlayersAsRows ? TableAnswer{"--matrix", "player-rows",
                                                      Tr::tr("It is a matrix with a row for each player")}
                                        : TableAnswer{"--matrix", "player-columns",
                                                      Tr::tr("It is a matrix with a column for each player")};
        }
    }
    return question(reader.error(), answers, options);
}

Result<void> checkMatrixSize(const RatingsLayout& layout, const StreamedFile& file, const Progress& progress)
{
    QList<int> positions;
    for (const int column : layout.matrix) {
        positions += layout.reader.position(column);
    }
    if (!positions.isEmpty() &&
        hasMoreNumbersThan(mostTableRows, file, layout.reader.start(), positions, progress)) {
        return tooManyRatings(file.path());
    }
    return {};
}

Failure tooManyRatings(const QString& path)
{
    return failure("too-large", path,
                   Tr::tr("The matrix has more than the limit of %L1 ratings.").arg(mostTableRows),
                   Tr::tr("Split it into smaller files."));
}

} // namespace plotloom
