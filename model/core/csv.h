#pragma once

#include <QStringList>

#include <functional>

namespace plotloom {

/// Splits text with "\n" line ends into records, by RFC 4180 with any separator.
class CsvScanner {
public:
    static constexpr qsizetype longestRecord = 2'000'000;

    /// `more` gives the text that follows, piece by piece, and nothing at the end. With `isDoubled`, it takes
    /// two of the separator to part cells.
    CsvScanner(QString text, QChar separator, std::function<QString()> more = {}, bool isDoubled = false)
        : m_text(std::move(text)), m_separator(separator), m_isDoubled(isDoubled), m_more(std::move(more))
    {
    }

    /// Moves to the next record that has any content. False at the end.
    bool next();

    /// Trimmed unless quoted, and with the guard that csvLine() puts on formulas taken off.
    const QStringList& cells() const { return m_cells; }
    /// Where the record starts, from 1.
    qsizetype line() const { return m_recordLine; }
    bool spansLines() const { return m_line > m_recordLine + 1; }
    bool hasUnclosedQuote() const { return m_unclosedQuote; }
    /// Then this record and all after it are unreliable.
    bool isTooLong() const { return m_isTooLong; }

private:
    bool fetchMore();
    /// Says whether it has content. Ends past the line end, even where the text has none.
    bool readRecord();
    void readCell(QString& cell);
    void readQuoted(QString& cell);

    QString m_text;
    QChar m_separator;
    bool m_isDoubled;
    std::function<QString()> m_more;
    qsizetype m_offset = 0;
    qsizetype m_line = 1;
    qsizetype m_recordLine = 0;
    qsizetype m_readInVain = 0; ///< In search of closing quotation marks.
    bool m_unclosedQuote = false;
    bool m_isTooLong = false;
    QStringList m_cells;
};

/// One record with its line end. A cell that a spreadsheet would run as a formula gets
/// a leading apostrophe.
QString csvLine(const QStringList& cells, QChar separator = u',');

/// The shortest text that reads back as the same number.
QString csvNumber(double value);

} // namespace plotloom
