#pragma once

#include "model/core/table_reader.h"
#include "model/story/book.h"

namespace plotloom {

enum class RatingsContent { Ratings, Queries, Types };

/// The first columns of a RatingsLayout's reader.
namespace rating_field {
enum Field { Player, BookName, PrefixText, ItemName, Simulated, Value };
} // namespace rating_field

/// A table of ratings as it was opened: a row for each rating, or a matrix.
struct RatingsLayout {
    TableReader reader;
    /// Of a matrix, the reader's columns that hold ratings. Their headings are players, unless the table has
    /// a column of those.
    QList<int> matrix;
    /// Whether a matrix names prefixes where no heading says so.
    bool namesPrefixes = false;
    Diagnostics notes; ///< What was guessed of a matrix.
};

Result<RatingsLayout> openRatings(const StreamedFile& file, const QList<Book>& books, RatingsContent content,
                                  const TableOptions& options, Progress& progress);

/// Refuses a matrix of too many ratings without reading it, where it is separated text.
Result<void> checkMatrixSize(const RatingsLayout& layout, const StreamedFile& file, const Progress& progress);
Failure tooManyRatings(const QString& path);

} // namespace plotloom
