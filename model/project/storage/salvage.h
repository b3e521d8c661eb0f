#pragma once

#include "model/project/storage/storage.h"

namespace plotloom::storage {

using SalvageReader = std::function<void(SQLite::Database& rows, const QStringList& damagedTables)>;

/// Copies each row that is left in a damaged project into a sound database, and calls `read` with
/// that. The rows need not fit each other. Working files go into `folder`.
Result<void> salvage(const QString& path, const QString& folder, const SalvageReader& read);

} // namespace plotloom::storage
