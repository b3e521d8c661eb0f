#include "model/core/table_reader.h"

#include "model/core/tables/cell_values.h"

#include <QRegularExpression>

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
    qsizetype rows = 0;
    while (!m_failure && !progress.isCancelled() && stream->next()) {
        m_cells = &stream->cells();
        m_isRejected = false;
        if (isDecoration()) {
            continue;
        }
        if (++rows % rowsPerReport == 0 && progress.report(stream->fractionRead(), 1) &&
            rows > mostTableRows) {
            fail(tooManyRows(m_path).value());
        }
        checkRow();
        if (!m_isRejected) {
            readRow();
        }
    }
    m_rows = nullptr;
    m_cells = nullptr;
    m_progress = nullptr;
    if (progress.isCancelled()) {
        return cancelled();
    }
    return stream->status().and_then([&] { return verdict(rows); });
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
        std::equal(names.begin(), names.end(), row.begin())) {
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

Result<void> TableReader::verdict(qsizetype rows) const
{
    if (m_failure) {
        return Failure(*m_failure);
    }
    const qsizetype good = rows - m_rejectedRows - m_skippedRows;
    if (m_rejectedRows > 0 && (!m_options.skipsBadRows || good <= 0)) {
        const TableAnswer skipping{
            "--skip-bad-rows", {}, Tr::tr("Leave these out and use the other %L1").arg(good)};
        return question(
            {.code = "bad-rows",
             .place = m_path,
             .message = Tr::tr("%n row(s) cannot be read, so none was used.", nullptr, int(m_rejectedRows)),
             .remedy = Tr::tr("Correct or remove what is listed and try again."),
             .details = withRemainder(m_rejections, m_rejectedRows)},
            good > 0 ? QList{skipping} : QList<TableAnswer>(), m_options);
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
    reject(m_rejectedRows >= rowsListed
               ? QString()
               : Tr::tr("the %1 is “%2”, but should be %3")
                     .arg(excerpt(header().value(position(column))), excerpt(text(column)), expected));
}

void TableReader::reject(const QString& reason)
{
    if (!std::exchange(m_isRejected, true) && ++m_rejectedRows <= rowsListed) {
        m_rejections += Tr::tr("line %1: %2").arg(QString::number(m_rows->line()), reason);
    }
}

void TableReader::skip()
{
    if (!m_isRejected && m_skippedRows++ == 0) {
        m_firstSkippedLine = m_rows->line();
    }
}

Diagnostics TableReader::warnings() const
{
    Diagnostics warnings;
    if (!m_start.hasHeaderRow && header().value(0) != u"1") {
        warnings += warning("no-header", m_path,
                            Tr::tr("The table has no header row, so its columns were taken to be: %1.")
                                .arg(listSome(header())));
    }
    if (m_skippedRows > 0) {
        warnings +=
            warning("missing-values", placeOf(m_path, m_firstSkippedLine),
                    Tr::tr("Left out %n row(s) with no value, starting here.", nullptr, int(m_skippedRows)));
    }
    if (m_rejectedRows > 0) {
        warnings += warning("skipped-rows", m_path,
                            Tr::tr("Left out %n row(s) that cannot be read.", nullptr, int(m_rejectedRows)));
        warnings.last().details = withRemainder(m_rejections, m_rejectedRows);
    }
    return warnings;
}

} // namespace plotloom
