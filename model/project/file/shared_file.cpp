#include "model/project/file/shared_file.h"

#include "model/project/conflicts.h"
#include "model/project/storage/connection.h"
#include "model/project/storage/journal.h"

namespace plotloom {

SharedFile::SharedFile(QString path, Project project) : m_path(std::move(path)), m_project(std::move(project))
{
}

Result<Edit> SharedFile::catchUp()
{
    return write({});
}

Result<Edit> SharedFile::write(const Edit& edit)
{
    Project next = m_project;
    Edit theirs;
    const auto work = [&](SQLite::Database& database) -> Result<void> {
        const qint64 identity = storage::identityOf(database);
        if (identity != m_identity.value_or(identity) ||
            storage::revisionOf(database) < m_project.revision.number) {
            return failure("project-replaced", m_path,
                           Tr::tr("The file has been replaced by another project, or by an older copy."),
                           Tr::tr("Open it again to work on what is there now."));
        }
        m_identity = identity;
        theirs = storage::changesSince(database, m_project);
        theirs.applyTo(next);
        for (const Change& change : std::as_const(theirs.changes)) {
            m_touchedElsewhere += subjectsOf(change);
        }
        for (const Change& change : edit.changes) {
            if (reusesName(next, change) ||
                (subjectsOf(change).intersects(m_touchedElsewhere) && !fits(next, change))) {
                return failure(changedElsewhere, m_path,
                               Tr::tr("Another program has changed the same thing."),
                               Tr::tr("Make the change again."));
            }
            Edit{{}, {change}}.applyTo(next);
        }
        if (!edit.changes.isEmpty()) {
            storage::store(database, edit);
        }
        next.revision = {storage::revisionOf(database)};
        return {};
    };
    const auto access = edit.changes.isEmpty() ? storage::Access::Read : storage::Access::Write;
    return storage::transact(m_path, access, work).map([&] {
        m_project = next;
        return theirs;
    });
}

} // namespace plotloom
