#include "app/studio/main_window.h"

#include "app/studio/banner.h"
#include "app/studio/job_indicator.h"
#include "app/studio/manual_window.h"
#include "app/studio/preferences_dialog.h"
#include "app/studio/project_filters.h"
#include "app/studio/project_page.h"
#include "app/studio/recent_projects.h"
#include "app/studio/recovery.h"
#include "app/studio/welcome_page.h"
#include "model/project/example.h"
#include "model/project/file/project_file.h"
#include "model/project/models/missing_backends.h"
#include "views/common/focus.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace plotloom {
namespace {

constexpr int summaryMs = 15'000;

/// Fields and cells store what they hold when they lose the focus.
void finishTyping()
{
    if (const QPointer field = QApplication::focusWidget()) {
        field->clearFocus();
        if (field) {
            field->setFocus();
        }
    }
}

/// A layout takes a height for a width as a minimum, and so would squeeze the banner before a page that could
/// shrink.
class YieldingPages : public QStackedWidget {
public:
    bool hasHeightForWidth() const override { return false; }
};

} // namespace

MainWindow::MainWindow(const Registry& registry)
    : m_registry(registry), m_banner(new Banner), m_pages(new YieldingPages), m_problems(new QToolButton),
      m_recovery(new Recovery(m_jobs, this))
{
    setStyleSheet(theme::styleSheet());
    showFocusRingsIn(*this);
    setAcceptDrops(true);
    if (!restoreGeometry(memory::recall("window").toByteArray())) {
        resize(1360, 860);
    }
    addProjectActions();
    addOtherActions();
    auto* welcome = new WelcomePage({m_actions.newExample, m_actions.newProject, m_actions.openProject});
    connect(welcome, &WelcomePage::projectChosen, this, [this](const QString& path) { openProject(path); });
    connect(welcome, &WelcomePage::manualWanted, this, &MainWindow::showManual);
    m_pages->addWidget(welcome);
    auto* centre = new QWidget;
    QVBoxLayout* layout = stackIn(centre);
    layout->addWidget(m_pages, 1);
    // Beneath the work, which then stays under the pointer when a message comes.
    layout->addWidget(m_banner);
    setCentralWidget(centre);

    m_problems->setObjectName("showProblems");
    m_problems->setAutoRaise(true);
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new JobIndicator(m_jobs));
    statusBar()->addPermanentWidget(m_problems);
    m_problems->hide();
    fillMenuBar(*menuBar(), m_actions, nullptr);
    welcome->setFocus();

    m_banner->offer("not-saved", m_actions.saveCopy);
    m_banner->offer("damaged-project", m_recovery->restore);
    m_banner->offer("damaged-project", m_recovery->rescue);
    connect(m_recovery, &Recovery::reported, this, [this](const Diagnostics& news) {
        // That work is not saved matters more than that it has no backup.
        const Diagnostics shown = m_banner->shown();
        m_banner->report(shown.value(0).code == "not-saved" ? shown.first(1) + news : news);
    });
    connect(m_recovery, &Recovery::recovered, this,
            [this](const QString& name, const QString& folder, const Project& project) {
                if (mayLeaveProject()) {
                    createProject(name, [project](Progress& /*progress*/) { return project; }, folder);
                }
            });
    connect(&m_jobs, &Jobs::crashed, this, [this](const Diagnostic& why) { m_banner->report({why}); });
    m_banner->report(registry.problems());
}

MainWindow::~MainWindow()
{
    // The page uses the jobs, which as a member would otherwise go first.
    dropPage();
}

QAction* MainWindow::makeCommand(const QString& objectName, const QString& text, const QString& icon,
                                 const QKeySequence& shortcut, const std::function<void()>& triggered)
{
    QAction* action = makeAction(this, objectName, text, icon);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, triggered);
    return action;
}

void MainWindow::addProjectActions()
{
    m_actions.newProject =
        makeCommand("newProject", Tr::tr("&New project…"), "file-earmark-plus", QKeySequence::New, [this] {
            if (mayLeaveProject()) {
                createProject(Tr::tr("Untitled"), [](Progress& /*progress*/) { return Project(); });
            }
        });
    m_actions.newExample = makeCommand("newExample", Tr::tr("Create the &example…"), "book", {}, [this] {
        if (mayLeaveProject()) {
            createProject(Tr::tr("Example"), [&registry = m_registry](Progress& progress) {
                return buildExample(registry, 1, progress);
            });
        }
    });
    m_actions.openProject =
        makeCommand("openProject", Tr::tr("&Open project…"), "folder2-open", QKeySequence::Open, [this] {
            askForFile(this, FileChoice::Open, m_actions.openProject->iconText(), projectFilters(),
                       [this](const QString& path) { openProject(path); });
        });
    m_actions.saveCopy = makeCommand("saveCopy", Tr::tr("&Save a copy…"), {}, QKeySequence::SaveAs, [this] {
        // The copy takes the project's place, and has all of its changes, saved or not.
        finishTyping();
        if (mayLose(m_page->unkeptWork())) {
            createProject(Tr::tr("%1 copy").arg(QFileInfo(windowFilePath()).completeBaseName()),
                          [project = m_page->studio().project()](Progress& /*progress*/) { return project; });
        }
    });
    m_actions.closeProject =
        makeCommand("closeProject", Tr::tr("&Close project"), {}, QKeySequence::Close, [this] {
            if (mayLeaveProject()) {
                closeProject();
            }
        });
    m_actions.restore = m_recovery->restore;
    m_actions.rescue = m_recovery->rescue;

    auto* recentMenu = new QMenu(Tr::tr("Open recen&t"), this);
    recentMenu->setObjectName("openRecent");
    m_actions.openRecent = recentMenu->menuAction();
    connect(recentMenu, &QMenu::aboutToShow, this, [this, recentMenu] {
        recentMenu->clear();
        for (const QString& path : recent::projects()) {
            recentMenu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                                  [this, path] { openProject(path); });
        }
        if (recentMenu->isEmpty()) {
            recentMenu->addAction(Tr::tr("No recent projects"))->setEnabled(false);
        }
    });
}

void MainWindow::addOtherActions()
{
    m_actions.preferences = makeCommand("preferences", Tr::tr("Pre&ferences…"), {}, Tr::tr("Ctrl+,"),
                                        [this] { editPreferences(); });
    m_actions.preferences->setMenuRole(QAction::PreferencesRole);
    m_actions.help = makeCommand("help", Tr::tr("&Help on this page"), {}, QKeySequence::HelpContents,
                                 [this] { showManual(manualPageFor(*this)); });
    m_actions.manual =
        makeCommand("manual", Tr::tr("&Manual and tutorials"), {}, {}, [this] { showManual({}); });
    m_actions.saveSamples =
        makeCommand("saveSamples", Tr::tr("Save &sample files…"), {}, {}, [this] { saveSamples(); });
    m_banner->offer("restart-needed", makeCommand("restartStudio", Tr::tr("Restart now"), {}, {}, [this] {
                        if (close()) {
                            Q_EMIT restartRequested();
                        }
                    }));
}

void MainWindow::editPreferences()
{
    auto* dialog = new PreferencesDialog(this);
    connect(dialog, &PreferencesDialog::failed, this,
            [this](const Diagnostic& why) { m_banner->report({why}); });
    connect(dialog, &PreferencesDialog::saved, this, [this] {
        m_banner->report({{.severity = Severity::Note,
                           .code = "restart-needed",
                           .message = Tr::tr("Your preferences take effect when Plotloom next starts.")}});
    });
    dialog->open();
}

void MainWindow::showManual(const QString& page)
{
    if (!m_manual) {
        m_manual = new ManualWindow(this);
    }
    m_manual->open(page);
}

void MainWindow::openProject(const QString& path, const QString& view)
{
    if (mayLeaveProject()) {
        load(path, view, [path](Progress& /*progress*/) { return readProjectFile(path); });
    }
}

void MainWindow::createProject(const QString& suggestion, const Loader& contents, const QString& folder)
{
    const auto create = [this, contents](const QString& path) {
        load(path, {}, [path, contents](Progress& progress) {
            return contents(progress).and_then([&](const Project& project) {
                return createProjectFile(path, project).map([&] { return project; });
            });
        });
    };
    askForFile(this, FileChoice::Save, Tr::tr("Where should the project be kept?"), projectFilters(), create,
               suggestion + projectSuffix, folder);
}

void MainWindow::load(const QString& path, const QString& view, const Loader& loader)
{
    // Such as by the second half of a double click.
    if (path == m_opening && m_jobs.running().contains(m_loading)) {
        return;
    }
    m_opening = path;
    m_loading = m_jobs.run(Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), this, loader,
                           [this, path, view](const Result<Project>& project) {
                               if (!project) {
                                   m_banner->report({project.error()});
                                   m_recovery->noteFailure(path, project.error());
                                   Q_EMIT openFailed(project.error());
                                   return;
                               }
                               showProject(QFileInfo(path).absoluteFilePath(), *project, view);
                           });
}

void MainWindow::showProject(const QString& path, const Project& project, const QString& view)
{
    dropPage();
    const bool wasOpenLast = recent::projects().value(0) == path;
    recent::add(path);
    m_page = new ProjectPage(m_registry, m_jobs, path, project);
    m_pages->setCurrentIndex(m_pages->addWidget(m_page));
    m_problems->setDefaultAction(m_page->problemsAction());
    m_problems->show();
    m_banner->report(missingBackendNotes(project, m_registry) + m_registry.problems());
    m_recovery->follow(path, project);
    setWindowFilePath(path);
    fillMenuBar(*menuBar(), m_actions, m_page);
    connect(&m_page->studio(), &Studio::reported, m_banner, &Banner::report);
    connect(&m_page->studio(), &Studio::summarised, this,
            [this](const QString& summary) { statusBar()->showMessage(summary.simplified(), summaryMs); });
    m_page->begin(view.isEmpty() && wasOpenLast ? memory::recall("workspace").toString() : view);
    connect(m_page, &ProjectPage::completed, this, &MainWindow::opened);
}

void MainWindow::dropPage()
{
    if (m_page) {
        memory::keep("workspace", m_page->currentView());
        delete std::exchange(m_page, nullptr);
    }
}

void MainWindow::closeProject()
{
    dropPage();
    m_problems->hide();
    m_banner->report({});
    m_recovery->follow({}, {});
    statusBar()->clearMessage();
    setWindowFilePath({});
    fillMenuBar(*menuBar(), m_actions, nullptr);
    m_pages->currentWidget()->setFocus();
}

void MainWindow::saveSamples()
{
    askForFile(this, FileChoice::Folder, Tr::tr("Where should the sample files go?"), {},
               [this](const QString& folder) {
                   m_jobs.run(
                       Tr::tr("Writing sample files"), this,
                       [folder, &registry = m_registry](Progress& /*progress*/) {
                           return writeSampleFiles(registry, folder, 1);
                       },
                       [this](const Result<QStringList>& paths) {
                           m_banner->report(
                               {paths ? Diagnostic{.severity = Severity::Note,
                                                   .message = Tr::tr("These files are ready to import:"),
                                                   .details = *paths}
                                      : paths.error()});
                       });
               });
}

bool MainWindow::mayLeaveProject()
{
    finishTyping();
    if (!m_page || m_page->studio().document().flush()) {
        return !m_page || mayLose(m_page->unkeptWork());
    }
    QMessageBox box(QMessageBox::Warning, Tr::tr("Unsaved changes"),
                    Tr::tr("The project's file does not have all of your work. A copy would keep it."),
                    QMessageBox::Discard | QMessageBox::Cancel, this);
    QPushButton* save = box.addButton(m_actions.saveCopy->text(), QMessageBox::AcceptRole);
    box.setDefaultButton(save);
    box.exec();
    if (box.clickedButton() == save) {
        m_actions.saveCopy->trigger();
    }
    return box.clickedButton() == box.button(QMessageBox::Discard);
}

bool MainWindow::mayLose(const QString& loss)
{
    return loss.isEmpty() || QMessageBox::warning(this, Tr::tr("Unsaved changes"), loss,
                                                  QMessageBox::Discard | QMessageBox::Cancel,
                                                  QMessageBox::Cancel) == QMessageBox::Discard;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveProject());
    memory::keep("window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        const QString path = url.toLocalFile();
        if (path.endsWith(projectSuffix, Qt::CaseInsensitive)) {
            openProject(path);
        } else if (m_page && url.isLocalFile()) {
            m_page->projectActions().importFile(path);
        } else if (url.isLocalFile()) {
            m_banner->report({warning("no-project", path, Tr::tr("Files are imported into a project."),
                                      Tr::tr("Create or open one, then drop the file again."))});
        }
    }
}

} // namespace plotloom
