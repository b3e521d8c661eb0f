#pragma once

#include "model/project/edit.h"

namespace plotloom {

/// One program's view of a project file that others may be changing too. For one thread at a time.
class SharedFile {
public:
    /// `project` is what readProjectFile() gave, or what createProjectFile() was given.
    SharedFile(QString path, Project project);

    /// As the file was at the last successful call.
    const Project& project() const { return m_project; }

    /// What other programs have changed since. Cheap if they have changed nothing.
    Result<Edit> catchUp();

    /// Catches up, then stores all of the edit or none of it, and gives what the others had changed. On
    /// success the edit is on the disk. It fails with `changedElsewhere` rather than overwrite their work.
    Result<Edit> write(const Edit& edit);

private:
    QString m_path;
    Project m_project;
    std::optional<qint64> m_identity; ///< Of the file, from the first visit on.
    /// The books and other things that anyone else has written. Only these can be in conflict.
    QSet<qint64> m_touchedElsewhere;
};

inline const QString changedElsewhere = "changed-elsewhere";

} // namespace plotloom
