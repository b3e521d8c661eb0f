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
    const double value = cell.toDouble(&isNumber);
    return !isNumber || !std::isfinite(value);
}

} // namespace

bool CsvScanner::next()
{
    while (m_offset < m_text.size()) {
        m_cells.clear();
        m_recordLine = m_line;
        bool hasContent = false;
        do {
            m_cells += readCell();
            hasContent = hasContent || !m_cells.constLast().isEmpty();
        } while (m_offset < m_text.size() && m_text.at(m_offset++) == m_separator);
        ++m_line;
        if (hasContent) {
            return true;
        }
    }
    return false;
}

QString CsvScanner::readCell()
{
    const QStringView text = m_text;
    while (m_offset < text.size() && text[m_offset] == ' ') {
        ++m_offset;
    }
    QString cell = m_offset < text.size() && text[m_offset] == '"' ? readQuoted() : QString();
    const qsizetype start = m_offset;
    while (m_offset < text.size() && text[m_offset] != m_separator && text[m_offset] != '\n') {
        ++m_offset;
    }
    cell += text.sliced(start, m_offset - start).trimmed();
    return cell.startsWith('\'') && needsFormulaGuard(cell) ? cell.sliced(1) : cell;
}

QString CsvScanner::readQuoted()
{
    const QStringView text = m_text;
    QString cell;
    for (++m_offset; m_offset < text.size(); ++m_offset) {
        const QChar c = text[m_offset];
        if (c == '"' && (++m_offset == text.size() || text[m_offset] != '"')) {
            return cell;
        }
        m_line += c == '\n' ? 1 : 0;
        cell += c;
    }
    m_unclosedQuote = true;
    return cell;
}

QString csvLine(const QStringList& cells)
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
    return written.join(',') + '\n';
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
