#pragma once

#include "model/project/storage/storage.h"

namespace plotloom::storage {

/// Finds the rows of damaged tables that nothing in the file leads to any more, and adds them to a sound
/// database with the same tables. A row's table is told by the types of its values. A project overwrites what
/// is deleted, so no such row is an old one.
void adoptLooseRows(const QString& file, SQLite::Database& sound, const QStringList& tables,
                    const QStringList& damaged);

} // namespace plotloom::storage
