#include "model/core/csv.h"

#include <QLocale>

namespace plotloom {
namespace {

/// Looks past apostrophes, so that guarding and unguarding are exact inverses.
bool needsFormulaGuard(QStringView cell)
{
    while (cell.startsWith('\'')) {
        cell = cell.sliced(1);
    }
    if (cell.isEmpty() || !QStringView(u"=+-@\t").contains(cell.front())) {
        return false;
    }
    bool isNumber = false;
    const double value = cell.toString().replace(',', '.').toDouble(&isNumber);
    return !isNumber || !std::isfinite(value);
}

} // namespace

bool CsvScanner::next()
{
    while (m_offset < m_text.size() || fetchMore()) {
        const qsizetype start = m_offset;
        m_recordLine = m_line;
        const bool hasContent = readRecord();
        // The record may go on in text that is not here yet.
        if (m_offset > m_text.size() && m_more && m_text.size() - start <= longestRecord) {
            m_offset = start;
            m_line = m_recordLine;
            fetchMore();
            continue;
        }
        if (m_unclosedQuote) {
            // Only its own line is lost, not all that follows.
            const qsizetype end = m_text.indexOf('\n', start);
            m_readInVain += m_offset - start;
            m_offset = end < 0 ? m_text.size() + 1 : end + 1;
            m_line = m_recordLine + 1;
        }
        m_isTooLong = m_offset - start > longestRecord || m_readInVain > 100 * longestRecord;
        if (hasContent || m_unclosedQuote || m_isTooLong) {
            return true;
        }
    }
    return false;
}

bool CsvScanner::fetchMore()
{
    m_text.remove(0, std::exchange(m_offset, 0));
    // At least doubling keeps the time for a long record in line with its length.
    const qsizetype had = m_text.size();
    while (m_more && m_text.size() <= 2 * had) {
        const QString piece = m_more();
        m_text += piece;
        if (piece.isEmpty()) {
            m_more = nullptr;
        }
    }
    return !m_text.isEmpty();
}

bool CsvScanner::readRecord()
{
    m_unclosedQuote = false;
    qsizetype count = 0;
    bool hasContent = false;
    do {
        m_offset += m_isDoubled && count > 0 ? 1 : 0;
        // Cells keep their memory from one record to the next.
        QString& cell = count < m_cells.size() ? m_cells[count] : m_cells.emplaceBack();
        ++count;
        readCell(cell);
        hasContent = hasContent || !cell.isEmpty();
    } while (m_offset++ < m_text.size() && m_text.at(m_offset - 1) == m_separator);
    m_cells.resize(count);
    ++m_line;
    return hasContent;
}

void CsvScanner::readCell(QString& cell)
{
    const QStringView text = m_text;
    qsizetype end = m_offset;
    while (end < text.size() && text[end] == ' ') {
        ++end;
    }
    cell.resize(0);
    const qsizetype firstLine = m_line;
    const qsizetype start = m_offset = end;
    if (end < text.size() && text[end] == '"') {
        readQuoted(cell);
    }
    end = m_offset;
    while (end < text.size() && text[end] != '\n' &&
           (text[end] != m_separator || (m_isDoubled && !text.sliced(end + 1).startsWith(m_separator)))) {
        ++end;
    }
    const QStringView rest = text.sliced(m_offset, end - m_offset).trimmed();
    m_offset = end;
    // Lines later, a mark in the middle of a cell is another row's, and does not close this one.
    m_unclosedQuote = m_unclosedQuote || (m_line > firstLine && !rest.isEmpty());
    if (rest.isEmpty() || text[start] != '"') {
        cell.append(rest.data(), rest.size());
    } else {
        // In `"Heroes" live`, the marks are part of the text.
        cell = text.sliced(start, end - start).trimmed().toString();
    }
    if (!cell.isEmpty() && cell.at(0) == '\'' && needsFormulaGuard(cell)) {
        cell.remove(0, 1);
    }
}

void CsvScanner::readQuoted(QString& cell)
{
    const QStringView text = m_text;
    for (++m_offset; m_offset < text.size(); ++m_offset) {
        const qsizetype found = text.indexOf('"', m_offset);
        const QStringView run = found < 0 ? text.sliced(m_offset) : text.sliced(m_offset, found - m_offset);
        cell += run;
        m_line += run.count('\n');
        m_offset += run.size();
        if (found < 0) {
            break;
        }
        if (++m_offset == text.size() || text[m_offset] != '"') {
            return;
        }
        cell += '"';
    }
    m_unclosedQuote = true;
}

QString csvLine(const QStringList& cells, QChar separator)
{
    QStringList written;
    for (QString cell : cells) {
        if (needsFormulaGuard(cell)) {
            cell.prepend('\'');
        }
        const bool isSpecial = std::ranges::any_of(
            std::as_const(cell), [](QChar c) { return QStringView(u",;\"\n\r\t").contains(c); });
        if (isSpecial || QStringView(cell).trimmed().size() != cell.size()) {
            cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        written += cell;
    }
    return written.join(separator) + '\n';
}

QString csvNumber(double value)
{
    constexpr double exactIntegers = 1e15;
    if (std::abs(value) < exactIntegers && value == std::trunc(value)) {
        return QString::number(qint64(value));
    }
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

} // namespace plotloom
