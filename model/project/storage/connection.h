#pragma once

#include "model/project/storage/storage.h"

namespace plotloom::storage {

enum class Access { Read, Write };
using Work = std::function<Result<void>(SQLite::Database&)>;

/// Runs work on the database in `file`, and turns whatever goes wrong into a diagnostic about `path`.
Result<void> withDatabase(const QString& file, const QString& path, int flags, const Work& work);
/// The same for a project that should exist.
Result<void> withProject(const QString& path, const Work& work);
/// Opens a project of today's format, does the work in one transaction and closes it.
Result<void> transact(const QString& path, Access access, const Work& work);

/// Has work on the database fail as cancelled once this thread's CancelScope is.
void makeCancellable(SQLite::Database& database);

/// Fails for what is no project, or is of a format after `newest`.
Result<int> formatOf(SQLite::Database& database, const QString& path, int newest);

/// Fills a new database, which appears at `path` only once it is complete. Never overwrites.
Result<void> createWhole(const QString& path, const Work& fill);
/// Makes an empty database an empty project.
void createTables(SQLite::Database& database);
/// Copies the project that is open from `path`, and fails if it turns out to be damaged.
Result<void> copyDatabase(SQLite::Database& database, const QString& path, const QString& target);

} // namespace plotloom::storage
