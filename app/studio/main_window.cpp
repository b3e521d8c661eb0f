#include "app/studio/main_window.h"

#include "app/studio/banner.h"
#include "app/studio/command_palette.h"
#include "app/studio/job_indicator.h"
#include "app/studio/project_page.h"
#include "app/studio/recovery.h"
#include "model/project/example.h"
#include "model/project/file/project_file.h"
#include "model/project/models/missing_backends.h"
#include "views/common/widgets.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace plotloom {
namespace {

const QString projectSuffix = ".plotloom";
constexpr int summaryMs = 15'000;

QStringList projectFilters()
{
    return {Tr::tr("Plotloom projects (%1)").arg('*' + projectSuffix), Tr::tr("All files (*)")};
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
      m_new(addFileAction("newProject", Tr::tr("&New project…"), "file-earmark-plus", QKeySequence::New,
                          [this] {
                              if (mayLeaveProject()) {
                                  createProject(Tr::tr("Untitled"),
                                                [](Progress& /*progress*/) { return Project(); });
                              }
                          })),
      m_open(addFileAction("openProject", Tr::tr("&Open project…"), "folder2-open", QKeySequence::Open,
                           [this] {
                               askForFile(this, FileChoice::Open, m_open->iconText(), projectFilters(),
                                          [this](const QString& path) { openProject(path); });
                           })),
      m_example(addFileAction("newExample", Tr::tr("Create the &example…"), "book", {},
                              [this, &registry] {
                                  if (mayLeaveProject()) {
                                      createProject(Tr::tr("Example"), [&registry](Progress& progress) {
                                          return buildExample(registry, 1, progress);
                                      });
                                  }
                              })),
      m_saveCopy(addFileAction("saveCopy", Tr::tr("&Save a copy…"), {}, QKeySequence::SaveAs,
                               [this] {
                                   createProject(
                                       Tr::tr("%1 copy").arg(QFileInfo(windowFilePath()).completeBaseName()),
                                       [project = m_page->studio().project()](Progress& /*progress*/) {
                                           return project;
                                       });
                               })),
      m_recovery(new Recovery(m_jobs, this))
{
    setStyleSheet(theme::styleSheet());
    setAcceptDrops(true);
    resize(1360, 860);
    m_pages->addWidget(makeInvitation(theme::icon("plotloom"), Tr::tr("Welcome to Plotloom"),
                                      Tr::tr("A studio for stories and missions that adapt to each player. "
                                             "The example has four books and trained models, ready to try."),
                                      {makeButton(m_example, true), makeButton(m_new), makeButton(m_open)}));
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
    buildMenus();

    m_banner->offer("not-saved", m_saveCopy);
    m_banner->offer("damaged-project", m_recovery->restore);
    m_banner->offer("damaged-project", m_recovery->rescue);
    connect(m_recovery, &Recovery::reported, m_banner, &Banner::report);
    connect(m_recovery, &Recovery::recovered, this, [this](const QString& name, const Project& project) {
        if (mayLeaveProject()) {
            createProject(name, [project](Progress& /*progress*/) { return project; });
        }
    });
    connect(&m_jobs, &Jobs::crashed, this, [this](const Diagnostic& why) { m_banner->report({why}); });
    m_banner->report(registry.problems());
}

MainWindow::~MainWindow()
{
    // The page uses the jobs, which as a member would otherwise go first.
    delete m_page;
}

QAction* MainWindow::addFileAction(const QString& objectName, const QString& text, const QString& icon,
                                   const QKeySequence& shortcut, const std::function<void()>& triggered)
{
    auto* action = new QAction(text, this);
    action->setObjectName(objectName);
    action->setData(icon);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, triggered);
    return action;
}

void MainWindow::buildMenus()
{
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    file->addActions({m_new, m_example, m_open});
    if (m_page) {
        const ProjectActions& actions = m_page->projectActions();
        file->addAction(m_saveCopy);
        file->addSeparator();
        file->addActions({actions.newBook, actions.planBook, actions.importBook, actions.importFolder,
                          actions.exportBook});
        file->addSeparator();
        file->addActions({actions.importRatings, actions.importStyleLabels, actions.importPlays,
                          actions.importCurve, actions.importDomain});
        file->addSeparator();
        file->addAction(Tr::tr("Collect ratings from readers…"), this,
                        [this] { m_page->showWorkspace("serve"); });

        QMenu* edit = menuBar()->addMenu(Tr::tr("&Edit"));
        QAction* undo = m_page->studio().undoGroup().createUndoAction(edit);
        QAction* redo = m_page->studio().undoGroup().createRedoAction(edit);
        undo->setShortcuts(QKeySequence::Undo);
        redo->setShortcuts(QKeySequence::Redo);
        connect(undo, &QAction::triggered, this, [this] {
            m_banner->report({});
            statusBar()->showMessage(Tr::tr("Undone: %1").arg(m_page->studio().undoGroup().redoText()),
                                     summaryMs);
        });
        connect(redo, &QAction::triggered, statusBar(), &QStatusBar::clearMessage);
        edit->addActions({undo, redo});

        QMenu* view = menuBar()->addMenu(Tr::tr("&View"));
        connect(m_page, &ProjectPage::workspaceBuilt, view, [this, view](const QList<QMenu*>& menus) {
            for (QMenu* menu : menus) {
                menuBar()->insertMenu(view->menuAction(), menu);
            }
        });
        QAction* jump = view->addAction(Tr::tr("&Go to a passage or command…"), this,
                                        [this] { openPalette(m_page->studio(), *menuBar()); });
        jump->setShortcuts({Tr::tr("Ctrl+K"), Tr::tr("Ctrl+P")});
        view->addSeparator();
        view->addActions(m_page->workspaceActions());
        view->addSeparator();
        view->addActions({m_page->treeAction(), m_page->problemsAction()});
    }
    file->addSeparator();
    file->addActions({m_recovery->restore, m_recovery->rescue});
    file->addSeparator();
    file->addAction(Tr::tr("&Quit"), QKeySequence(Tr::tr("Ctrl+Q")), this, &QWidget::close);

    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("Save &sample files…"), this, &MainWindow::saveSamples);
    help->addAction(Tr::tr("&About Plotloom"), this, [this] {
        QMessageBox::about(
            this, Tr::tr("About Plotloom"),
            Tr::tr("Plotloom %1\n\nStories by Yu and Riedl's prefix-based collaborative filtering, and "
                   "missions by Zook and others' skill model (both 2012).")
                .arg(QCoreApplication::applicationVersion()));
    });
}

void MainWindow::openProject(const QString& path, const QString& view)
{
    if (mayLeaveProject()) {
        load(path, view, [path](Progress& /*progress*/) { return readProjectFile(path); });
    }
}

void MainWindow::createProject(const QString& suggestion, const Loader& contents)
{
    const auto create = [this, contents](const QString& path) {
        load(path, {}, [path, contents](Progress& progress) {
            return contents(progress).and_then([&](const Project& project) {
                return createProjectFile(path, project).map([&] { return project; });
            });
        });
    };
    askForFile(this, FileChoice::Save, Tr::tr("Where should the project be kept?"), projectFilters(), create,
               suggestion + projectSuffix);
}

void MainWindow::load(const QString& path, const QString& view, const Loader& loader)
{
    m_jobs.run(Tr::tr("Opening %1").arg(QFileInfo(path).fileName()), this, loader,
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
    delete std::exchange(m_page, nullptr);
    m_page = new ProjectPage(m_registry, m_jobs, path, project);
    m_pages->setCurrentIndex(m_pages->addWidget(m_page));
    m_problems->setDefaultAction(m_page->problemsAction());
    m_problems->show();
    m_banner->report(missingBackendNotes(project, m_registry) + m_registry.problems());
    m_recovery->follow(path);
    setWindowFilePath(path);
    buildMenus();
    connect(&m_page->studio(), &Studio::reported, m_banner, &Banner::report);
    connect(&m_page->studio(), &Studio::summarised, this,
            [this](const QString& summary) { statusBar()->showMessage(summary.simplified(), summaryMs); });
    m_page->begin(view);
    connect(m_page, &ProjectPage::completed, this, &MainWindow::opened);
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
    if (!m_page) {
        return true;
    }
    const QString loss =
        m_page->studio().document().flush()
            ? m_page->unkeptWork()
            : Tr::tr("Your latest changes could not be saved. File › Save a copy would keep them.");
    return loss.isEmpty() || QMessageBox::warning(this, Tr::tr("Unsaved changes"), loss,
                                                  QMessageBox::Discard | QMessageBox::Cancel,
                                                  QMessageBox::Cancel) == QMessageBox::Discard;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveProject());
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
