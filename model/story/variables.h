#pragma once

#include "model/core/result.h"
#include "model/story/book.h"

namespace plotloom {

Result<Book> withNewVariable(Book book, const QString& name, Variable::Kind kind);

/// Conditions and effects follow. `index` is a place in Book::variables.
Result<Book> withVariableRenamed(Book book, qsizetype index, const QString& name);

} // namespace plotloom
