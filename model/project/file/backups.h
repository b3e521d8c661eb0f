#pragma once

#include "model/core/result.h"

#include <QDateTime>

namespace plotloom {

/// An ordinary project file.
struct Backup {
    QString file;
    QDateTime taken;
};

/// Among the user's own data, so that a project stays a single file and its backups outlast its folder.
QString backupFolderOf(const QString& path);

/// Newest first.
QList<Backup> backupsOf(const QString& path);

/// Copies the project, unless the newest backup is of this very state. Then keeps the five newest backups,
/// and the last one of each of seven earlier days. A damaged project fails, and so pushes out no good backup.
Result<void> backUp(const QString& path, const QDateTime& now = QDateTime::currentDateTimeUtc());

} // namespace plotloom
