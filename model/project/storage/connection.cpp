#include "model/project/storage/connection.h"

#include "model/core/cancel_scope.h"
#include "model/project/file/project_file.h"

#include <QFileInfo>
#include <QThread>
#include <QUuid>

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

namespace plotloom::storage {
namespace {

constexpr int applicationId = 0x504C4F4D; // "PLOM"

Failure notAProject(const QString& path)
{
    return failure("not-a-project", path, Tr::tr("This is not a Plotloom project."),
                   path.endsWith(u".plotloom", Qt::CaseInsensitive)
                       ? Tr::tr("If it was one, rescue what is left. That is in the File menu, and is the "
                                "command “rescue”.")
                       : Tr::tr("Give a .plotloom file. Books and tables are imported into a project."));
}

Failure damaged(const QString& path, const QString& detail)
{
    return failure("damaged-project", path, Tr::tr("The project is damaged: %1.").arg(detail),
                   Tr::tr("Restore a backup, or rescue what is left. Both are in the File menu, and are the "
                          "commands “backups” and “rescue”."));
}

Failure explain(const QString& path, const SQLite::Exception& error)
{
    const QString detail = QString::fromUtf8(error.what());
    // Some calls give an extended code, whose low byte is the plain one.
    switch (error.getErrorCode() & 0xFF) {
    case SQLITE_INTERRUPT:
        return cancelled();
    case SQLITE_NOTADB:
        return notAProject(path);
    case SQLITE_BUSY:
    case SQLITE_CONSTRAINT:
        return failure("project-in-use", path,
                       Tr::tr("Another program is changing the project: %1.").arg(detail),
                       Tr::tr("Let it finish, then open the project again."));
    case SQLITE_FULL:
        return failure("disk-full", path, Tr::tr("The disk is full, so the project was left as it was."),
                       Tr::tr("Make room, or put the project on another disk."));
    case SQLITE_PERM:
    case SQLITE_READONLY:
        return failure("read-only", path,
                       Tr::tr("The project or its folder is read-only, so it was left as it was."),
                       Tr::tr("Allow writing to both, or work on a copy in another folder."));
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return failure("project-unavailable", path,
                       Tr::tr("The project cannot be opened or written: %1.").arg(detail),
                       Tr::tr("Check that the folder exists, can be written to and has room."));
    default:
        return damaged(path, detail);
    }
}

/// SQLite's own waits grow to 100 ms, which a reader's rating would feel.
int waitBriefly(void* /*context*/, int tries)
{
    constexpr int mostTries = 60'000;
    QThread::usleep(500);
    return tries < mostTries ? 1 : 0;
}

} // namespace

Result<void> withDatabase(const QString& file, const QString& path, int flags, const Work& work)
{
    try {
        // An absolute path cannot be taken for ":memory:" or a URI.
        SQLite::Database database(QFileInfo(file).absoluteFilePath().toStdString(),
                                  flags | SQLite::OPEN_NOMUTEX);
        sqlite3_busy_handler(database.getHandle(), waitBriefly, nullptr);
        // What a user deletes, such as a player's data, is overwritten in the file.
        database.exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON; "
                      "PRAGMA cell_size_check = ON");
        return work(database);
    } catch (const SQLite::Exception& error) {
        return explain(path, error);
    } catch (const Inconsistent& error) {
        return damaged(path, Tr::tr("its table “%1” does not fit the others").arg(error.table));
    }
}

void makeCancellable(SQLite::Database& database)
{
    // One step can be a megabyte of rows.
    constexpr int steps = 40;
    sqlite3_progress_handler(
        database.getHandle(), steps, [](void* /*context*/) { return int(CancelScope::isCancelled()); },
        nullptr);
}

Result<int> formatOf(SQLite::Database& database, const QString& path, int newest)
{
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (database.execAndGet("PRAGMA application_id").getInt() != applicationId || version < 1) {
        return notAProject(path);
    }
    if (version > newest) {
        return failure("newer-project", path,
                       Tr::tr("The project has format %1, and this Plotloom reads up to format %2.")
                           .arg(version)
                           .arg(newest),
                       Tr::tr("Update Plotloom. The file was not changed."));
    }
    return version;
}

Result<void> withProject(const QString& path, const Work& work)
{
    if (!QFileInfo::exists(path)) {
        return failure("missing-file", path, Tr::tr("There is no such project."),
                       Tr::tr("Check the name and the folder, or create a new project."));
    }
    // Opened for writing even to be read, so that SQLite can roll back what a crash left half done.
    return QFileInfo(path).isFile() ? withDatabase(path, path, SQLite::OPEN_READWRITE, work)
                                    : notAProject(path);
}

Result<void> transact(const QString& path, Access access, const Work& work)
{
    // Closing the database rolls back a transaction that was not committed.
    return withProject(path, [&](SQLite::Database& database) {
        database.exec(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
        return formatOf(database, path, projectFormatVersion)
            .and_then([&](int version) -> Result<void> {
                if (version < projectFormatVersion) {
                    return failure("older-project", path, Tr::tr("The project has an older format."),
                                   Tr::tr("Open it again, which brings it up to date."));
                }
                return work(database);
            })
            .map([&] { database.exec("COMMIT"); });
    });
}

Result<void> createWhole(const QString& path, const Work& fill)
{
    const Failure exists = failure("project-exists", path, Tr::tr("There is already a file of this name."),
                                   Tr::tr("Choose another name, or remove that file first."));
    if (QFileInfo::exists(path)) {
        return exists;
    }
    QFile draft(path + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8) + ".part");
    auto created = withDatabase(draft.fileName(), path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, fill);
    if (created && draft.rename(path)) {
        return {};
    }
    draft.remove();
    QFile::remove(draft.fileName() + "-journal");
    return created ? exists : created;
}

void createTables(SQLite::Database& database)
{
    database.exec("PRAGMA application_id = " + std::to_string(applicationId));
    database.exec("PRAGMA user_version = " + std::to_string(projectFormatVersion));
    database.exec(schema);
}

Result<void> copyDatabase(SQLite::Database& database, const QString& path, const QString& target)
{
    return createWhole(target, [&](SQLite::Database& copy) -> Result<void> {
        if (SQLite::Backup(copy, database).executeStep() != SQLITE_DONE) {
            throw SQLite::Exception("database is locked", SQLITE_BUSY);
        }
        const std::string verdict = copy.execAndGet("PRAGMA quick_check(1)").getString();
        return verdict == "ok" ? Result<void>() : damaged(path, QString::fromStdString(verdict).simplified());
    });
}

} // namespace plotloom::storage
