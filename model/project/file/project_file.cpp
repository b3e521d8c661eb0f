#include "model/project/file/project_file.h"

#include "model/project/file/migrations.h"
#include "model/project/storage/connection.h"
#include "model/project/storage/journal.h"

namespace plotloom {

Result<void> createProjectFile(const QString& path, const Project& contents)
{
    return storage::createWhole(path, [&](SQLite::Database& database) {
        storage::makeCancellable(database);
        database.exec("BEGIN");
        storage::createTables(database);
        storage::startJournal(database, contents);
        database.exec("COMMIT");
        return Result<void>();
    });
}

Result<Project> readProjectFile(const QString& path)
{
    Project project;
    const auto readAll = [&](SQLite::Database& database) {
        storage::makeCancellable(database);
        storage::forEachList(
            [&](const char* /*name*/, auto member, auto read) { project.*member = read(database, {}); });
        project.revision = {storage::revisionOf(database)};
        return Result<void>();
    };
    return migrate(path, migrations())
        .and_then([&] { return storage::transact(path, storage::Access::Read, readAll); })
        .map([&] { return project; });
}

} // namespace plotloom
