#pragma once

#include "model/core/csv.h"
#include "model/core/tables/table_start.h"

namespace plotloom {

struct CellMeaning;

/// Reads a table by column name, however it was saved: as separated text, xlsx or JSON Lines, in any usual
/// encoding, with title and blank rows, with columns in any order or letter case, with decimal commas.
///
/// Columns are addressed by their place in the list given to open(). An accessor that meets a bad cell
/// rejects the row and returns a placeholder; forEachRow() then fails with all such rows. One that meets an
/// ambiguous cell looks to the rest of its column, and failing that ends the reading with a question().
class TableReader {
public:
    static Result<TableReader> open(const StreamedFile& file, const QList<Column>& columns);
    static Result<TableReader> open(const StreamedFile& file, const TableForm& form,
                                    const TableOptions& options, Progress& progress);

    /// If the options skip bad rows, `readRow` must keep nothing of a row that isRejected().
    Result<void> forEachRow(Progress& progress, const std::function<void()>& readRow);

    const TableStart& start() const { return m_start; }
    const QStringList& header() const { return m_start.header; }
    const QList<QStringList>& firstRows() const { return m_start.rows; }
    bool has(int column) const { return position(column) >= 0; }
    /// In the header and in each row.
    int position(int column) const { return m_start.positions[column]; }
    /// Those that none of the columns reads.
    QList<int> unreadPositions() const;
    /// Makes the column at some position readable, and gives its place.
    int addColumn(int position);
    /// Whether time() has met a date.
    bool hasDates() const { return m_hasDates; }

    /// Of the current row, for messages.
    QString place() const { return placeOf(m_path, m_rows ? m_rows->line() : m_start.line); }
    /// The current row, as wide as the header.
    QStringList cells() const;
    /// Cells from here on are absent.
    qsizetype rowLength() const { return m_cells->size(); }
    /// Empty where the cell or the column is.
    QString text(int column) const { return m_cells->value(position(column)); }
    QString requiredText(int column);
    /// Whether the cell is empty or holds a usual mark for no value, such as NA.
    bool isMissing(int column) const;
    double number(int column);
    /// Zero where the cell is missing.
    int wholeNumber(int column, int highest);
    /// A number, or a date as seconds since 1970.
    double time(int column);
    /// Seconds since midnight, if the cell holds a time of day and no date.
    std::optional<double> clockTime(int column) const;
    /// False where the cell is missing.
    bool flag(int column);

    void reject(const QString& reason);
    bool isRejected() const { return m_isRejected; }
    /// Notes that the row is left out because it has no value.
    void skip();
    /// Whether the row sums up those above it: the column has a name such as "Total" here, and in no other
    /// row. If so, notes that the row is left out.
    bool skipIfSummary(int column);
    /// Ends the reading after this row.
    void fail(const Diagnostic& error) { m_failure = m_failure.value_or(error); }
    Diagnostics warnings() const;

private:
    struct RowCount {
        qsizetype count = 0;
        qsizetype firstLine = 0;

        void add(qsizetype line) { firstLine = count++ == 0 ? line : firstLine; }
    };

    TableReader(QString path, TableStart start, TableOptions options);

    QStringView view(int column) const;
    std::unique_ptr<RowStream> openRows(Progress& progress) const;
    bool isDecoration() const;
    void checkRow();
    void checkForOtherHeader();
    void noteOddities();
    void listBadRow(qsizetype line, const QString& reason);
    Result<void> verdict() const;
    void rejectCell(int column, const QString& expected);
    void rejectNumber(int column, const QString& expected);
    double settleNumber(int column, const CellMeaning& meaning);
    /// Whether the column's other cells follow the first convention, if they agree on one.
    std::optional<bool> conventionOf(int column, CellMeaning (*meaningOf)(QStringView));
    bool mayStartWithYear(int column);
    void askAboutYear(int column, const CellMeaning& withYearLast);
    void ask(int column, const QString& code, const QString& doubt, const QString& remedy,
             const QList<TableAnswer>& answers);

    QString m_path;
    TableStart m_start;
    TableOptions m_options;
    // These three are set during forEachRow().
    RowStream* m_rows = nullptr;
    const QStringList* m_cells = nullptr;
    Progress* m_progress = nullptr;
    QMap<std::pair<int, bool>, std::optional<bool>> m_conventions;
    std::optional<Diagnostic> m_failure;
    bool m_hasDates = false;
    bool m_hasCountedTimes = false;
    bool m_hasSoughtYear = false;
    bool m_isRejected = false;
    QStringList m_rejections;
    qsizetype m_rejectedRows = 0;
    qsizetype m_rowsRead = 0;
    RowCount m_skipped;
    RowCount m_summaries;
    QHash<QString, int> m_summaryNames; ///< How often each occurs. Counted when the first is met.
    RowCount m_likeComments;
    RowCount m_holdingRows;
};

/// The column that names a player, as every table has it.
Column playerColumn();
/// The optional column that marks a row as coming from a simulated player.
Column simulatedColumn();

} // namespace plotloom
