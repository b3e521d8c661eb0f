#pragma once

#include "model/core/tables/sheet.h"

namespace plotloom {

/// The header is sought among so many rows.
inline constexpr qsizetype rowsLookedAt = 130;

struct Column {
    enum Need {
        Required,
        Optional,
        Alternative, ///< The table needs at least one of these.
    };

    /// The first is the documented name; the others are accepted where it is absent. An empty one stands for
    /// the blank corner of a matrix.
    QStringList names;
    Need need = Required;
    bool isSuggested = true; ///< Whether a question about a missing column offers this part.
};

/// The kind of table that is wanted.
struct TableForm {
    QList<Column> columns;
    /// From the first rows of a table without a header, the names of its columns if they are plain. The rows
    /// are all of one length.
    std::function<QStringList(const QList<QStringList>& rows)> guessHeader;
};

/// Where in a file a table begins.
struct TableStart {
    Sheet sheet;
    QStringList header; ///< Without a header row, the guessed names or else "1", "2" and so on.
    bool hasHeaderRow = true;
    qsizetype line = 0;        ///< Of the header, or else of the first row.
    qsizetype rowsBefore = 0;  ///< Titles and the header.
    QList<QStringList> rows;   ///< About the first hundred.
    QList<qsizetype> rowLines; ///< For each of those.
    QList<int> positions;      ///< For each of the form's columns, or -1.
    QList<Column> columns;     ///< The form's, with the user's choices.
    /// Rows before the header that are no titles, as when a sheet was sorted together with its header.
    QList<qsizetype> linesAboveHeader;
};

/// Finds the sheet, the separator and the row that give the form's columns. A form without columns finds
/// whatever is shaped like a table.
Result<TableStart> findTable(const StreamedFile& file, const TableForm& form, const TableOptions& options,
                             Progress& progress);

/// Whether every value in a column of such rows is a number, and there is one.
bool holdsNumbers(const QList<QStringList>& rows, qsizetype column);
qsizetype distinctCells(const QList<QStringList>& rows, qsizetype column);

} // namespace plotloom
