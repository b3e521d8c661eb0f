#include "app/studio/recovery.h"

#include "app/studio/project_filters.h"
#include "model/project/file/backups.h"
#include "model/project/file/project_file.h"
#include "model/project/file/rescue.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QFileInfo>

namespace plotloom {
namespace {

using namespace std::chrono_literals;

// The first waits until the window has settled.
constexpr auto firstBackupAfter = 5s;
constexpr auto betweenBackups = 15min;

} // namespace

Recovery::Recovery(Jobs& jobs, QWidget* window)
    : QObject(window), restore(makeAction(this, "restoreBackup", Tr::tr("Restore a &backup…"))),
      rescue(makeAction(this, "rescueProject", Tr::tr("Rescue a &damaged project…"))), m_jobs(jobs),
      m_window(window)
{
    connect(&m_timer, &QTimer::timeout, this, &Recovery::backUpOpenProject);
    connect(restore, &QAction::triggered, this, &Recovery::chooseBackup);
    connect(rescue, &QAction::triggered, this, [this] {
        if (!m_damaged.isEmpty()) {
            rescueFile(std::exchange(m_damaged, {}));
            return;
        }
        askForFile(m_window, FileChoice::Open, rescue->iconText(), {},
                   [this](const QString& path) { rescueFile(path); });
    });
}

void Recovery::follow(const QString& path, const Project& project)
{
    m_open = path;
    m_damaged.clear();
    path.isEmpty() ? m_timer.stop() : m_timer.start(firstBackupAfter);
    if (const auto rescued = std::exchange(m_rescued, {}); rescued && rescued->project == project) {
        Q_EMIT reported(rescued->losses);
    }
}

void Recovery::noteFailure(const QString& path, const Diagnostic& why)
{
    m_damaged = why.code == "damaged-project" ? path : QString();
}

void Recovery::backUpOpenProject()
{
    m_timer.start(betweenBackups);
    m_jobs.run(
        {}, this, [path = m_open](Progress& /*progress*/) { return backUp(path); },
        [this](const Result<void>& result) {
            // The document tells of a file that is gone.
            if (!result && result.error().code != "missing-file") {
                Diagnostic why = result.error();
                why.severity = Severity::Warning;
                why.message = Tr::tr("No backup was made. %1").arg(why.message);
                Q_EMIT reported({why});
            }
        });
}

void Recovery::chooseBackup()
{
    const QString project = m_damaged.isEmpty() ? m_open : m_damaged;
    const QString folder = backupFolderOf(project);
    const QString all = QFileInfo(folder).path();
    if (!QFileInfo::exists(all)) {
        Q_EMIT reported({warning("no-backup", {}, Tr::tr("There are no backups yet."),
                                 Tr::tr("One is made a few seconds after a project is opened."))});
        return;
    }
    const QString home = project.isEmpty() ? QString() : QFileInfo(project).absolutePath();
    const auto read = [this, home](const QString& file) {
        m_jobs.run(
            Tr::tr("Reading the backup"), this,
            [file](Progress& /*progress*/) { return readProjectFile(file); },
            [this, home, name = QFileInfo(QFileInfo(file).path()).fileName().section('-', 0, -2)](
                const Result<Project>& backup) {
                if (backup) {
                    Q_EMIT recovered(Tr::tr("%1 restored").arg(name), home, *backup);
                } else {
                    Q_EMIT reported({backup.error()});
                }
            });
    };
    askForFile(m_window, FileChoice::Open, Tr::tr("Which backup? Their times are in UTC"), projectFilters(),
               read, {}, QFileInfo::exists(folder) ? folder : all);
}

void Recovery::rescueFile(const QString& path)
{
    m_jobs.run(
        Tr::tr("Rescuing %1").arg(QFileInfo(path).fileName()), this,
        [path](Progress& /*progress*/) { return rescueProject(path); },
        [this, path](const Result<Rescued>& rescued) {
            if (!rescued) {
                Q_EMIT reported({rescued.error()});
                return;
            }
            m_rescued = *rescued;
            Q_EMIT recovered(Tr::tr("%1 rescued").arg(QFileInfo(path).completeBaseName()),
                             QFileInfo(path).absolutePath(), rescued->project);
        });
}

} // namespace plotloom
