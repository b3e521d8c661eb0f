#include "model/core/table_reader.h"

#include "model/core/limits.h"

#include <QDateTime>
#include <QRegularExpression>

namespace plotloom {
namespace {

constexpr int rowsSearchedForHeader = 30;
constexpr qsizetype rowsListed = 10;

QString comparable(const QString& name)
{
    QString folded = name.toCaseFolded();
    folded.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    return folded;
}

/// How well one record serves as the header.
struct HeaderMatch {
    QList<int> positions;
    QStringList missing;
    QStringList repeated;
    qsizetype found = -1;
};

HeaderMatch matchHeader(const QStringList& cells, const QList<Column>& columns)
{
    QStringList names;
    std::ranges::transform(cells, std::back_inserter(names), comparable);
    HeaderMatch match{.found = 0};
    for (const Column& column : columns) {
        const auto name = std::ranges::find_if(
            column.names, [&](const QString& candidate) { return names.contains(comparable(candidate)); });
        if (name == column.names.end()) {
            match.positions += -1;
            if (column.need == Column::Required) {
                match.missing += column.names.first();
            }
            continue;
        }
        match.positions += int(names.indexOf(comparable(*name)));
        ++match.found;
        if (names.count(comparable(*name)) > 1) {
            match.repeated += *name;
        }
    }
    return match;
}

Failure missingColumns(const QString& place, const QStringList& cells, const HeaderMatch& match,
                       const QList<Column>& columns)
{
    QStringList required;
    QStringList optional;
    for (const Column& column : columns) {
        (column.need == Column::Required ? required : optional) += column.names.mid(0, 1);
    }
    const QString remedy =
        optional.isEmpty()
            ? Tr::tr("Give the table a header row that names these columns: %1.").arg(required.join(", "))
            : Tr::tr("Give the table a header row that names these columns: %1. "
                     "It may also have: %2.")
                  .arg(required.join(", "), optional.join(", "));
    return failure("missing-column", place,
                   Tr::tr("The table has no column named %1. This row holds: %2")
                       .arg(match.missing.join(Tr::tr(" or ")), listSome(cells)),
                   remedy);
}

/// Dates that cannot be misread, as ISO 8601: 2024/03/31, 31.03.2024, Unreal's 2024.03.31-18.30.00, and a
/// closing "UTC". With the day and month first and between slashes, nothing says which is which.
QString inIsoForm(QString date)
{
    static const QRegularExpression unreal(R"(^(\d{4})\.(\d\d)\.(\d\d)-(\d\d)\.(\d\d)\.(\d\d))");
    static const QRegularExpression unrealMilliseconds(R"((?<=\d\d:\d\d:\d\d):(?=\d{3}$))");
    static const QRegularExpression yearFirst(R"(^(\d{4})[/.](\d\d)[/.](\d\d))");
    static const QRegularExpression dayFirst(R"(^(\d\d)\.(\d\d)\.(\d{4}))");
    static const QRegularExpression zone(R"( ?(?:UTC|GMT)$)");
    static const QRegularExpression offset(R"( (?=[+-]\d\d(?::?\d\d)?$))");
    return date.replace(unreal, R"(\1-\2-\3T\4:\5:\6)")
        .replace(unrealMilliseconds, ".")
        .replace(yearFirst, R"(\1-\2-\3)")
        .replace(dayFirst, R"(\3-\2-\1)")
        .remove(zone)
        .remove(offset);
}

} // namespace

Column playerColumn()
{
    return {{"player", "player id", "user", "user id", "reader", "reader id"}};
}

Column simulatedColumn()
{
    return {{"simulated"}, Column::Optional};
}

TableReader::TableReader(QString path, CsvScanner scanner, QList<int> positions)
    : m_path(std::move(path)), m_scanner(std::move(scanner)), m_positions(std::move(positions)),
      m_header(m_scanner.cells())
{
    while (m_header.constLast().isEmpty()) {
        m_header.removeLast();
    }
}

Result<TableReader> TableReader::open(const SourceFile& file, const QList<Column>& columns)
{
    const auto text = decodeText(file);
    if (!text) {
        return failure(text);
    }
    // The separator is whichever one splits some early row into the wanted names.
    HeaderMatch best;
    CsvScanner header(*text, ',');
    for (const QChar separator : QStringView(u",;\t|")) {
        CsvScanner scanner(*text, separator);
        for (int row = 0; row < rowsSearchedForHeader && scanner.next(); ++row) {
            if (HeaderMatch match = matchHeader(scanner.cells(), columns); match.found > best.found) {
                best = std::move(match);
                header = scanner;
            }
        }
    }
    const QString place = placeOf(file.path, header.line());
    if (best.found < 0) {
        return failure("empty-file", file.path, Tr::tr("The table is empty."),
                       Tr::tr("Choose another file."));
    }
    if (!best.missing.isEmpty()) {
        return missingColumns(place, header.cells(), best, columns);
    }
    if (!best.repeated.isEmpty()) {
        return failure("repeated-column", place,
                       Tr::tr("More than one column is named %1.").arg(best.repeated.first()),
                       Tr::tr("Rename or remove all but the one to be used."));
    }
    return TableReader(file.path, header, best.positions);
}

Result<void> TableReader::forEachRow(Progress& progress, const std::function<void()>& readRow)
{
    qsizetype rows = 0;
    while (m_scanner.next()) {
        if (!progress.report(m_scanner.fractionRead(), 1)) {
            return cancelled();
        }
        // Files that were joined end to end repeat their header.
        if (m_scanner.cells() == m_header) {
            continue;
        }
        ++rows;
        checkWidth();
        readRow();
    }
    if (m_rejectedRows > 0) {
        return Failure(Diagnostic{
            .code = "bad-rows",
            .place = m_path,
            .message = Tr::tr("%n row(s) cannot be read, so none was used.", nullptr, int(m_rejectedRows)),
            .remedy = Tr::tr("Correct or remove what is listed and try again."),
            .details = m_rejections});
    }
    if (rows == m_skippedLines.size()) {
        return failure("no-rows", m_path, Tr::tr("The table has a header but no rows with values."),
                       Tr::tr("Add rows below the header, or choose another file."));
    }
    return {};
}

void TableReader::checkWidth()
{
    const QStringList& row = m_scanner.cells();
    const auto isBlank = [](const QString& cell) { return cell.isEmpty(); };
    if (m_scanner.hasUnclosedQuote()) {
        reject(Tr::tr("a quotation mark is opened and never closed"));
    } else if (row.size() > m_header.size() &&
               !std::all_of(row.begin() + m_header.size(), row.end(), isBlank)) {
        reject(Tr::tr("it has more cells than the header; put quotation marks around a cell that holds “%1”")
                   .arg(m_scanner.separator()));
    }
}

QStringList TableReader::cells() const
{
    QStringList row = m_scanner.cells();
    row.resize(m_header.size());
    return row;
}

QString TableReader::text(int column) const
{
    return m_scanner.cells().value(m_positions[column]);
}

QString TableReader::requiredText(int column)
{
    QString cell = text(column);
    if (cell.isEmpty()) {
        reject(Tr::tr("the %1 is missing").arg(m_header.value(m_positions[column])));
    }
    return cell;
}

bool TableReader::isMissing(int column) const
{
    static const QStringList marks{"", "*", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"};
    // A row that stops short was cut off, which is a fault and not a missing value.
    return m_positions[column] < m_scanner.cells().size() &&
           marks.contains(text(column), Qt::CaseInsensitive);
}

double TableReader::number(int column)
{
    QString cell = text(column).replace(u'−', '-');
    if (cell.contains(',')) {
        static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2},\d{3}$)");
        if (m_scanner.separator() != ';' && grouped.match(cell).hasMatch()) {
            rejectCell(column, Tr::tr("a number without a comma, which could mark decimals or thousands"));
            return 0;
        }
        cell.replace(',', '.');
    }
    bool isNumber = false;
    const double value = cell.toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || std::abs(value) > limits::magnitude) {
        rejectCell(column, Tr::tr("a number"));
        return 0;
    }
    return value;
}

int TableReader::wholeNumber(int column, int highest)
{
    if (text(column).isEmpty() || isMissing(column)) {
        return 0;
    }
    const double value = number(column);
    if (value < 0 || value > highest || value != std::trunc(value)) {
        rejectCell(column, Tr::tr("a whole number from 0 to %1").arg(highest));
        return 0;
    }
    return int(value);
}

double TableReader::time(int column)
{
    QString cell = text(column);
    if (std::ranges::none_of(cell, [](QChar c) { return c == ':' || c == '/'; }) && cell.count('-') < 2 &&
        cell.count('.') < 2) {
        return number(column);
    }
    QDateTime moment = QDateTime::fromString(cell, Qt::ISODateWithMs);
    if (!moment.isValid() || cell[4] != '-') {
        cell = inIsoForm(cell.simplified());
        moment = QDateTime::fromString(cell, Qt::ISODateWithMs);
    }
    if (!moment.isValid()) {
        rejectCell(column, Tr::tr("a number, or a date such as 2024-03-31 18:30:00"));
        return 0;
    }
    if (moment.timeSpec() == Qt::LocalTime) {
        moment = QDateTime::fromString(cell + (cell.size() > 10 ? "Z" : "T00:00Z"), Qt::ISODateWithMs);
    }
    return double(moment.toMSecsSinceEpoch()) / 1000;
}

bool TableReader::flag(int column)
{
    const QString cell = text(column).toLower();
    if (cell == "1" || cell == "yes" || cell == "true") {
        return true;
    }
    if (!cell.isEmpty() && !isMissing(column) && cell != "0" && cell != "no" && cell != "false") {
        rejectCell(column, Tr::tr("yes or no"));
    }
    return false;
}

void TableReader::rejectCell(int column, const QString& expected)
{
    reject(Tr::tr("the %1 is “%2”, but should be %3")
               .arg(m_header.value(m_positions[column]), excerpt(text(column)), expected));
}

void TableReader::reject(const QString& reason)
{
    if (std::exchange(m_lastRejectedLine, m_scanner.line()) == m_scanner.line()) {
        return;
    }
    if (++m_rejectedRows <= rowsListed) {
        m_rejections += Tr::tr("line %1: %2").arg(QString::number(m_scanner.line()), reason);
    }
}

Diagnostics TableReader::warnings() const
{
    if (m_skippedLines.isEmpty()) {
        return {};
    }
    return {warning(
        "missing-values", placeOf(m_path, m_skippedLines.first()),
        Tr::tr("Left out %n row(s) with no value, starting here.", nullptr, int(m_skippedLines.size())))};
}

} // namespace plotloom
