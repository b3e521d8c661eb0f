#include "model/project/file/migrations.h"

#include "model/project/storage/connection.h"

#include <QDir>
#include <QFileInfo>

namespace plotloom {
namespace {

Result<void> keepOldFormat(SQLite::Database& database, const QString& path, int format)
{
    // An earlier backup may be of another state of the project, so it stays.
    const QString usual = migrationBackupOf(path, format);
    QString target = usual;
    for (int number = 2; QFileInfo::exists(target); ++number) {
        target = usual.section('.', 0, -2) + '-' + QString::number(number) + '.' + usual.section('.', -1);
    }
    return storage::copyDatabase(database, path, target);
}

Result<void> runSteps(SQLite::Database& database, const QString& path, const QList<Migration>& steps)
{
    // A step may rebuild a table, which must not cascade.
    database.exec("PRAGMA foreign_keys = OFF");
    for (;;) {
        database.exec("BEGIN IMMEDIATE");
        // Asked again under the lock, since another program may be migrating too.
        const auto format = storage::formatOf(database, path, int(steps.size()) + 1);
        if (!format || *format > steps.size()) {
            return format.map([](int /*newest*/) {});
        }
        steps[*format - 1](database);
        database.exec("PRAGMA user_version = " + std::to_string(*format + 1));
        database.exec("COMMIT");
    }
}

} // namespace

QList<Migration> migrations()
{
    return {};
}

QString migrationBackupOf(const QString& path, int format)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + ".format-" + QString::number(format) + ".plotloom");
}

Result<void> migrate(const QString& path, const QList<Migration>& steps)
{
    return storage::withProject(path, [&](SQLite::Database& database) {
        return storage::formatOf(database, path, int(steps.size()) + 1).and_then([&](int format) {
            return format > steps.size() ? Result<void>()
                                         : keepOldFormat(database, path, format).and_then([&] {
                                               return runSteps(database, path, steps);
                                           });
        });
    });
}

} // namespace plotloom
