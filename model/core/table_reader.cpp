#include "model/core/table_reader.h"

#include "model/core/tables/cell_values.h"
#include "model/core/tables/header_match.h"

#include <QRegularExpression>
#include <QSet>

namespace plotloom {
namespace {

constexpr qsizetype rowsListed = 20;

QStringList withRemainder(QStringList listed, qsizetype count)
{
    if (count > listed.size()) {
        listed += Tr::tr("and %L1 more").arg(count - listed.size());
    }
    return listed;
}

} // namespace

Column playerColumn()
{
    return {{"player", "player id", "player name", "user", "user id", "user name", "reader", "reader id",
             "participant", "participant id"}};
}

Column simulatedColumn()
{
    return {{"simulated"}, Column::Optional};
}

TableReader::TableReader(QString path, TableStart start, TableOptions options)
    : m_path(std::move(path)), m_start(std::move(start)), m_options(std::move(options))
{
}

Result<TableReader> TableReader::open(const StreamedFile& file, const QList<Column>& columns)
{
    Progress progress;
    return open(file, {columns}, {}, progress);
}

Result<TableReader> TableReader::open(const StreamedFile& file, const TableForm& form,
                                      const TableOptions& options, Progress& progress)
{
    return findTable(file, form, options, progress).map([&](const TableStart& start) {
        return TableReader(file.path(), start, options);
    });
}

QList<int> TableReader::unreadPositions() const
{
    const QSet<int> read(m_start.positions.begin(), m_start.positions.end());
    QList<int> unread;
    for (int position = 0; position < header().size(); ++position) {
        if (!read.contains(position)) {
            unread += position;
        }
    }
    return unread;
}

int TableReader::addColumn(int position)
{
    m_start.positions += position;
    return int(m_start.positions.size()) - 1;
}

std::unique_ptr<RowStream> TableReader::openRows(Progress& progress) const
{
    std::unique_ptr<RowStream> rows = m_start.sheet.open(progress);
    for (qsizetype row = 0; row < m_start.rowsBefore; ++row) {
        rows->next();
    }
    return rows;
}

Result<void> TableReader::forEachRow(Progress& progress, const std::function<void()>& readRow)
{
    constexpr qsizetype rowsPerReport = 1024;
    const std::unique_ptr<RowStream> stream = openRows(progress);
    m_rows = stream.get();
    m_progress = &progress;
    for (const qsizetype line : std::as_const(m_start.linesAboveHeader)) {
        ++m_rowsRead;
        listBadRow(line, Tr::tr("it looks like data, but stands above the header; move the header to the "
                                "top, or put a blank row below a title"));
    }
    while (!m_failure && !progress.isCancelled() && stream->next()) {
        m_cells = &stream->cells();
        m_isRejected = false;
        if (isDecoration()) {
            continue;
        }
        if (++m_rowsRead % rowsPerReport == 0 && progress.report(stream->fractionRead(), 1) &&
            m_rowsRead > mostTableRows) {
            fail(tooManyRows(m_path).value());
        }
        checkRow();
        if (!m_isRejected) {
            readRow();
        }
        if (m_isRejected) {
            checkForOtherHeader();
        } else {
            noteOddities();
        }
    }
    m_rows = nullptr;
    m_cells = nullptr;
    m_progress = nullptr;
    if (progress.isCancelled()) {
        return cancelled();
    }
    return stream->status().and_then([&] { return verdict(); });
}

/// A header that is repeated where files were joined, a comment, or the rule of a Markdown table.
bool TableReader::isDecoration() const
{
    const QStringList& row = *m_cells;
    const QStringList& names = header();
    if (row.isEmpty()) {
        return false;
    }
    if (m_start.hasHeaderRow && row.size() >= names.size() &&
        std::equal(names.begin(), names.end(), row.begin(), [](const QString& name, const QString& cell) {
            return name.size() == cell.size() && name.compare(cell, Qt::CaseInsensitive) == 0;
        })) {
        return true;
    }
    if (row[0].startsWith(u"# ") && row.count(QString()) == row.size() - 1) {
        return names.size() > 1;
    }
    static const QRegularExpression rule(R"(^\|?(?::?-{3,}:?\|?)++$)");
    return m_start.sheet.separator == '|' && row.value(1).contains(u"---") && row.join('|').contains(rule);
}

void TableReader::checkRow()
{
    const QStringList& row = *m_cells;
    const auto isBlank = [](const QString& cell) { return cell.isEmpty(); };
    if (const QString fault = m_rows->fault(); !fault.isEmpty()) {
        reject(fault);
    } else if (!m_start.sheet.separator.isNull() && row.size() > header().size() &&
               !std::all_of(row.begin() + header().size(), row.end(), isBlank)) {
        reject(Tr::tr("it has more cells than the header; put quotation marks around a cell that holds “%1”")
                   .arg(m_start.sheet.separator));
    }
}

/// Skipping the header of a file that was joined on would put its values into the wrong columns.
void TableReader::checkForOtherHeader()
{
    constexpr qsizetype rowsChecked = 1000;
    if (m_rejectedRows > rowsChecked) {
        return;
    }
    const HeaderMatch match = matchHeader(*m_cells, m_start.columns, false);
    if (match.isComplete() && match.found > 1 &&
        match.positions != m_start.positions.first(match.positions.size())) {
        fail(failure("second-header", place(),
                     Tr::tr("Another header starts here, with its columns in other places."),
                     Tr::tr("Save each table as a file of its own."))
                 .value());
    }
}

void TableReader::noteOddities()
{
    if (!m_cells->isEmpty() && m_cells->first().startsWith('#')) {
        m_likeComments.add(m_rows->line());
    }
    // Two stray quotation marks make one cell of all the rows between them.
    const auto holdsRow = [&](const QString& cell) {
        return std::ranges::any_of(cell.split('\n').sliced(1), [&](const QString& line) {
            return line.count(m_start.sheet.separator) + 1 == header().size();
        });
    };
    if (m_rows->spansLines() && std::ranges::any_of(*m_cells, holdsRow)) {
        m_holdingRows.add(m_rows->line());
    }
}

Result<void> TableReader::verdict() const
{
    if (m_failure) {
        return Failure(*m_failure);
    }
    const qsizetype good = m_rowsRead - m_rejectedRows - m_skipped.count - m_summaries.count;
    if (m_rejectedRows > 0 && (!m_options.skipsBadRows || good <= 0)) {
        const TableAnswer skipping{
            "--skip-bad-rows", {}, Tr::tr("Leave these out and use the other %L1").arg(good)};
        return question(
            {.code = "bad-rows",
             .place = m_path,
             .message = Tr::tr("%n row(s) cannot be read, so none was used.", nullptr, int(m_rejectedRows)),
             .remedy = Tr::tr("Correct or remove what is listed and try again."),
             .details = withRemainder(m_rejections, m_rejectedRows)},
            good > 0 && m_options.canSkip ? QList{skipping} : QList<TableAnswer>(), m_options);
    }
    if (good <= 0) {
        return failure("no-rows", m_path, Tr::tr("The table has a header but no rows with values."),
                       Tr::tr("Add rows below the header, or choose another file."));
    }
    return {};
}

QStringList TableReader::cells() const
{
    QStringList row = *m_cells;
    row.resize(header().size());
    return row;
}

QStringView TableReader::view(int column) const
{
    return has(column) && position(column) < rowLength() ? QStringView(m_cells->at(position(column)))
                                                         : QStringView();
}

QString TableReader::requiredText(int column)
{
    QString cell = text(column);
    if (cell.isEmpty()) {
        reject(Tr::tr("the %1 is missing").arg(excerpt(header().value(position(column)))));
    }
    return cell;
}

bool TableReader::isMissing(int column) const
{
    // A line that stops short was cut off, which is a fault and not a missing value.
    return (position(column) < rowLength() || m_start.sheet.separator.isNull()) &&
           isMissingMark(view(column));
}

void TableReader::rejectCell(int column, const QString& expected)
{
    if (requiredText(column).isEmpty()) {
        return;
    }
    reject(m_rejectedRows >= rowsListed
               ? QString()
               : Tr::tr("the %1 is “%2”, but should be %3")
                     .arg(excerpt(header().value(position(column))), excerpt(text(column)), expected));
}

void TableReader::reject(const QString& reason)
{
    if (!std::exchange(m_isRejected, true)) {
        listBadRow(m_rows->line(), reason);
    }
}

void TableReader::listBadRow(qsizetype line, const QString& reason)
{
    if (++m_rejectedRows <= rowsListed) {
        m_rejections += Tr::tr("line %1: %2").arg(QString::number(line), reason);
    }
}

void TableReader::skip()
{
    if (!m_isRejected) {
        m_skipped.add(m_rows->line());
    }
}

bool TableReader::skipIfSummary(int column)
{
    if (m_rowsRead < 3 || !namesSummary(view(column))) {
        return false;
    }
    if (m_summaryNames.isEmpty()) {
        for (const auto rows = openRows(*m_progress); rows->next();) {
            if (const QString name = rows->cells().value(position(column)); namesSummary(name)) {
                ++m_summaryNames[name];
            }
        }
    }
    if (m_summaryNames.value(text(column)) > 1) {
        return false;
    }
    m_summaries.add(m_rows->line());
    return true;
}

Diagnostics TableReader::warnings() const
{
    Diagnostics warnings = m_start.sheet.doubts;
    if (!m_start.hasHeaderRow && header().value(0) != u"1") {
        warnings += warning("no-header", m_path,
                            Tr::tr("The table has no header row, so its columns were taken to be: %1.")
                                .arg(listSome(header())));
    }
    if (m_skipped.count > 0) {
        warnings += warning(
            "missing-values", placeOf(m_path, m_skipped.firstLine),
            Tr::tr("Left out %n row(s) with no value, starting here.", nullptr, int(m_skipped.count)));
    }
    if (m_summaries.count > 0) {
        warnings += warning("summary-rows", placeOf(m_path, m_summaries.firstLine),
                            Tr::tr("Left out %n row(s) with a name such as “Total”, starting here.", nullptr,
                                   int(m_summaries.count)),
                            Tr::tr("If they hold data, rename them."));
    }
    if (m_holdingRows.count > 0) {
        warnings += warning("rows-in-cell", placeOf(m_path, m_holdingRows.firstLine),
                            Tr::tr("Quotation marks make one cell here of lines that look like rows."),
                            Tr::tr("If they are rows, remove the stray marks and import the file again."));
    }
    // Where nearly all rows start so, it is how the ids are spelt.
    if (m_likeComments.count > 0 && 4 * m_likeComments.count <= 3 * m_rowsRead) {
        warnings += warning("like-comments", placeOf(m_path, m_likeComments.firstLine),
                            Tr::tr("Read %n row(s) with “#” in front as data, starting here.", nullptr,
                                   int(m_likeComments.count)),
                            Tr::tr("If they are comments, remove them from the file and use that instead."));
    }
    if (m_hasDates && m_hasCountedTimes) {
        warnings += warning(
            "mixed-times", m_path,
            Tr::tr("Some times are dates and others are plain numbers, which come before all the dates."),
            Tr::tr("In a spreadsheet, give the whole column the format of a date."));
    }
    if (m_rejectedRows > 0) {
        warnings += warning("skipped-rows", m_path,
                            Tr::tr("Left out %n row(s) that cannot be read.", nullptr, int(m_rejectedRows)));
        warnings.last().details = withRemainder(m_rejections, m_rejectedRows);
    }
    return warnings;
}

} // namespace plotloom
