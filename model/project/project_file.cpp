#include "model/project/project_file.h"

#include "model/project/storage/storage.h"

#include <QFileInfo>
#include <QUuid>

#include <sqlite3.h>

namespace plotloom {
namespace {

constexpr int applicationId = 0x504C4F4D; // "PLOM"
constexpr int busyTimeoutMs = 30'000;

Failure notAProject(const QString& path)
{
    return failure("not-a-project", path, Tr::tr("This is not a Plotloom project."),
                   Tr::tr("Give a .plotloom file. Books and tables are imported into a project."));
}

Failure damaged(const QString& path, const QString& detail)
{
    return failure("damaged-project", path, Tr::tr("The project is damaged: %1.").arg(detail),
                   Tr::tr("Restore it from a copy."));
}

Failure explain(const QString& path, const SQLite::Exception& error)
{
    const QString detail = QString::fromUtf8(error.what());
    switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
        return notAProject(path);
    case SQLITE_BUSY:
    case SQLITE_CONSTRAINT:
        return failure("project-in-use", path,
                       Tr::tr("Another program is changing the project: %1.").arg(detail),
                       Tr::tr("Let it finish, then open the project again."));
    case SQLITE_CANTOPEN:
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_PERM:
    case SQLITE_READONLY:
        return failure("project-unavailable", path,
                       Tr::tr("The project cannot be opened or written: %1.").arg(detail),
                       Tr::tr("Check that the folder exists, can be written to and has room."));
    default:
        return damaged(path, detail);
    }
}

/// Runs work on the database and turns whatever goes wrong into a diagnostic about `path`.
template <typename Work>
auto withDatabase(const QString& file, const QString& path, int flags, Work work)
    -> std::invoke_result_t<Work, SQLite::Database&>
{
    try {
        // An absolute path cannot be taken for ":memory:" or a URI.
        SQLite::Database database(QFileInfo(file).absoluteFilePath().toStdString(),
                                  flags | SQLite::OPEN_NOMUTEX, busyTimeoutMs);
        database.exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF");
        return work(database);
    } catch (const SQLite::Exception& error) {
        return explain(path, error);
    } catch (const storage::Inconsistent& error) {
        return damaged(path, Tr::tr("its table “%1” does not fit the others").arg(error.table));
    }
}

Result<void> checkFormat(SQLite::Database& database, const QString& path)
{
    if (database.execAndGet("PRAGMA application_id").getInt() != applicationId) {
        return notAProject(path);
    }
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (version > projectFormatVersion) {
        return failure("newer-project", path,
                       Tr::tr("The project has format %1, and this Plotloom reads up to format %2.")
                           .arg(version)
                           .arg(projectFormatVersion),
                       Tr::tr("Update Plotloom. The file was not changed."));
    }
    return {};
}

void store(SQLite::Database& database, const Edit& edit)
{
    for (const Change& change : edit.changes) {
        std::visit([&](const auto& exchange) { storage::write(database, exchange); }, change);
    }
}

} // namespace

Result<void> createProjectFile(const QString& path, const Project& contents)
{
    const Failure exists = failure("project-exists", path, Tr::tr("There is already a file of this name."),
                                   Tr::tr("Choose another name, or remove that file first."));
    if (QFileInfo::exists(path)) {
        return exists;
    }
    QFile draft(path + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8));
    auto created =
        withDatabase(draft.fileName(), path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                     [&](SQLite::Database& database) -> Result<void> {
                         database.exec("BEGIN");
                         database.exec("PRAGMA application_id = " + std::to_string(applicationId));
                         database.exec("PRAGMA user_version = " + std::to_string(projectFormatVersion));
                         database.exec(storage::schema);
                         store(database, contentsOf(contents));
                         database.exec("COMMIT");
                         return {};
                     });
    if (created && draft.rename(path)) {
        return {};
    }
    draft.remove();
    return created ? exists : created;
}

Result<Project> readProjectFile(const QString& path)
{
    if (!QFileInfo::exists(path)) {
        return failure("missing-file", path, Tr::tr("There is no such project."),
                       Tr::tr("Check the name and the folder, or create a new project."));
    }
    if (!QFileInfo(path).isFile()) {
        return notAProject(path);
    }
    // Opened for writing so that SQLite can roll back what a crash left half done.
    return withDatabase(path, path, SQLite::OPEN_READWRITE, [&](SQLite::Database& database) {
        database.exec("BEGIN");
        return checkFormat(database, path).map([&] {
            return Project{storage::readBooks(database),    storage::readRatings(database),
                           storage::readPlays(database),    storage::readModels(database),
                           storage::readCurves(database),   storage::readDomains(database),
                           storage::readSnapshots(database)};
        });
    });
}

Result<void> writeEdit(const QString& path, const Edit& edit)
{
    // Closing the database rolls back a transaction that was not committed.
    return withDatabase(path, path, SQLite::OPEN_READWRITE, [&](SQLite::Database& database) {
        database.exec("BEGIN IMMEDIATE");
        return checkFormat(database, path).map([&] {
            store(database, edit);
            database.exec("COMMIT");
        });
    });
}

} // namespace plotloom
