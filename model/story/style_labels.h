#pragma once

#include "model/core/progress.h"
#include "model/core/tables/streamed_file.h"
#include "model/core/tables/table_options.h"
#include "model/story/book.h"

namespace plotloom {

/// The story paper's five play styles, as the keys of a StyleLabel.
const QStringList& playStyles();

/// The name to show for a play style's key.
QString playStyleName(const QString& key);

/// The styles that have a weight in any passage's label: those of playStyles() first, in that order.
QStringList stylesIn(const QList<Book>& books);
/// Those in which any style has a weight.
QList<Book> labelledBooks(QList<Book> books);

struct Labelling {
    QList<Book> books;
    int passages = 0; ///< How many the table names.
    Diagnostics warnings;
};

/// Labels passages from a table of book, passage and a weight for each play style. A style without a column
/// or a value has none, and the book may be left out where there is only one.
Result<Labelling> withStyleLabels(QList<Book> books, const StreamedFile& file, Progress& progress,
                                  const TableOptions& options = {});

} // namespace plotloom
