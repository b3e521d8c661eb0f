#pragma once

#include "model/core/source_file.h"
#include "model/story/book.h"

namespace plotloom {

/// The story paper's five play styles, as the keys of a StyleLabel.
const QStringList& playStyles();

/// The name to show for a play style's key.
QString playStyleName(const QString& key);

/// The books with their passages labelled from a table of book, passage and a weight for each play style.
Result<QList<Book>> withStyleLabels(QList<Book> books, const SourceFile& file);

} // namespace plotloom
