#pragma once

#include "model/core/result.h"

#include <functional>

namespace SQLite {
class Database;
}

namespace plotloom {

/// Turns a project of one format into the next, inside a transaction. Throws if it cannot.
using Migration = std::function<void(SQLite::Database&)>;

/// The first leads from format 1 to format 2.
QList<Migration> migrations();

/// Brings a project to the format after the last step, and leaves one that has it alone. The file is first
/// copied to migrationBackupOf(). Each step is whole or not there, so a run that is cut off is taken up
/// again.
Result<void> migrate(const QString& path, const QList<Migration>& steps);

/// Beside the project, where it is never rotated away.
QString migrationBackupOf(const QString& path, int format);

} // namespace plotloom
