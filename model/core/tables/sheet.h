#pragma once

#include "model/core/progress.h"
#include "model/core/tables/streamed_file.h"
#include "model/core/tables/table_options.h"

#include <functional>
#include <memory>

namespace plotloom {

inline constexpr qsizetype mostTableRows = 50'000'000;

/// One pass over the rows of a file of any format, with each cell as text.
class RowStream {
public:
    RowStream() = default;
    Q_DISABLE_COPY_MOVE(RowStream)
    virtual ~RowStream() = default;

    /// Moves to the next row that has any content. False at the end, after a failure, and once cancelled.
    virtual bool next() = 0;
    virtual const QStringList& cells() const = 0;
    /// From 1, as an editor or a spreadsheet counts.
    virtual qsizetype line() const = 0;
    virtual double fractionRead() const = 0;
    /// Why this one row cannot be read. Empty if it can.
    virtual QString fault() const { return {}; }
    /// Whether quotation marks made one row of several lines of text.
    virtual bool spansLines() const { return false; }
    /// Why the rows ended early.
    virtual Result<void> status() const = 0;
};

/// A sheet of a workbook, or a text file as one separator would split it.
struct Sheet {
    QString name;    ///< Only in a workbook.
    QChar separator; ///< Only for separated text, where a row that stops short is cut off and not blank.
    std::function<std::unique_ptr<RowStream>(Progress&)> open;
    Diagnostics doubts; ///< About the encoding.
};

/// Goes by the content, not by the suffix. Of a workbook, the sheet that the options name, or else those
/// that are not hidden.
Result<QList<Sheet>> sheetsOf(const StreamedFile& file, const TableOptions& options, Progress& progress);

Result<QList<Sheet>> workbookSheets(const SourceFile& file, const QString& wanted, Progress& progress);
/// Its first row lists the keys of all lines.
Result<Sheet> jsonLinesSheet(const StreamedFile& file, const QByteArray& encoding, Progress& progress);

Failure tooManyRows(const QString& path);
Failure rowTooLong(const QString& path, qsizetype line);

} // namespace plotloom
