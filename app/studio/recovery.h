#pragma once

#include "model/project/file/rescue.h"
#include "model/project/project.h"
#include "views/common/jobs.h"

class QAction;

namespace plotloom {

/// Backs up the open project, and gets projects back from backups and from damaged files.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Jobs& jobs, QWidget* window);

    QAction* const restore;
    QAction* const rescue;

    /// This project is now the open one. Empty for none.
    void follow(const QString& path, const Project& project);
    /// If the file is damaged, the two actions will be about it.
    void noteFailure(const QString& path, const Diagnostic& why);

Q_SIGNALS:
    /// The project is in no file yet, and the name and the folder, which may be empty, are suggestions for
    /// one.
    void recovered(const QString& name, const QString& folder, const plotloom::Project& project);
    void reported(const plotloom::Diagnostics& diagnostics);

private:
    void backUpOpenProject();
    void chooseBackup();
    void rescueFile(const QString& path);

    Jobs& m_jobs;
    QWidget* m_window;
    QTimer m_timer;
    QString m_open;
    QString m_damaged;
    std::optional<Rescued> m_rescued; ///< Its losses are told if its project is the next to open.
};

} // namespace plotloom
