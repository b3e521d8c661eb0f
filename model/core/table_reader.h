#pragma once

#include "model/core/csv.h"
#include "model/core/progress.h"
#include "model/core/source_file.h"

#include <functional>

namespace plotloom {

struct Column {
    enum Need { Required, Optional };

    /// The first is the documented name; the others are accepted where it is absent.
    QStringList names;
    Need need = Required;
};

/// Reads a table by column name, however it was saved: any usual separator and encoding, title and blank
/// rows, columns in any order or letter case, decimal commas.
///
/// Columns are addressed by their place in the list given to open(). An accessor that meets a bad cell
/// rejects the row and returns a placeholder; forEachRow() then fails with all such rows.
class TableReader {
public:
    static Result<TableReader> open(const SourceFile& file, const QList<Column>& columns);

    Result<void> forEachRow(Progress& progress, const std::function<void()>& readRow);

    const QStringList& header() const { return m_header; }
    bool has(int column) const { return m_positions[column] >= 0; }

    /// Of the current row, for messages.
    QString place() const { return placeOf(m_path, m_scanner.line()); }
    /// The current row, as wide as the header.
    QStringList cells() const;
    /// Empty where the cell or the column is.
    QString text(int column) const;
    QString requiredText(int column);
    /// Whether the cell is empty or holds a usual mark for no value, such as NA.
    bool isMissing(int column) const;
    double number(int column);
    /// Zero where the cell is missing.
    int wholeNumber(int column, int highest);
    /// A number, or an ISO 8601 date as seconds since 1970.
    double time(int column);
    /// False where the cell is missing.
    bool flag(int column);

    void reject(const QString& reason);
    /// Notes that the row is left out because it has no value.
    void skip() { m_skippedLines += m_scanner.line(); }
    Diagnostics warnings() const;

private:
    TableReader(QString path, CsvScanner scanner, QList<int> positions);

    void rejectCell(int column, const QString& expected);
    void checkWidth();

    QString m_path;
    CsvScanner m_scanner;
    QList<int> m_positions;
    QStringList m_header;
    QStringList m_rejections;
    qsizetype m_rejectedRows = 0;
    qsizetype m_lastRejectedLine = 0;
    QList<qsizetype> m_skippedLines;
};

/// The column that names a player, as every table has it.
Column playerColumn();
/// The optional column that marks a row as coming from a simulated player.
Column simulatedColumn();

} // namespace plotloom
