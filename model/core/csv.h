#pragma once

#include <QStringList>

namespace plotloom {

/// Splits text with "\n" line ends into records, by RFC 4180 with any separator.
class CsvScanner {
public:
    CsvScanner(QString text, QChar separator) : m_text(std::move(text)), m_separator(separator) {}

    /// Moves to the next record that has any content. False at the end.
    bool next();

    /// Trimmed unless quoted, and with the guard that csvLine() puts on formulas taken off.
    const QStringList& cells() const { return m_cells; }
    /// Where the record starts, from 1.
    qsizetype line() const { return m_recordLine; }
    bool hasUnclosedQuote() const { return m_unclosedQuote; }
    QChar separator() const { return m_separator; }
    double fractionRead() const { return double(m_offset) / double(m_text.size() + 1); }

private:
    QString readCell();
    QString readQuoted();

    QString m_text;
    QChar m_separator;
    qsizetype m_offset = 0;
    qsizetype m_line = 1;
    qsizetype m_recordLine = 0;
    bool m_unclosedQuote = false;
    QStringList m_cells;
};

/// One comma-separated record with its line end. A cell that a spreadsheet would run as a formula gets
/// a leading apostrophe.
QString csvLine(const QStringList& cells);

/// The shortest text that reads back as the same number.
QString csvNumber(double value);

} // namespace plotloom
