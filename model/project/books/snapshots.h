#pragma once

#include "model/project/edit.h"

namespace plotloom {

Outcome takeSnapshot(const Book& book, const QString& name);

Result<Book> bookOf(const Snapshot& snapshot);

} // namespace plotloom
