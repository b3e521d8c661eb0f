#pragma once

#include "app/studio/menus.h"
#include "model/extension/registry.h"
#include "model/project/project.h"
#include "views/common/jobs.h"

#include <QMainWindow>

class QStackedWidget;
class QToolButton;

namespace plotloom {

class Banner;
class ManualWindow;
class ProjectPage;
class Recovery;

/// The studio's one window: a welcome page, or one project.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Registry& registry);
    ~MainWindow() override;

    /// Loads in the background, then shows the workspace with this name for --view. Without a name, the
    /// project that was open last comes back at the workspace that it was left in.
    void openProject(const QString& path, const QString& view = {});

    Jobs& jobs() { return m_jobs; }
    /// Null while no project is open.
    ProjectPage* page() const { return m_page; }

Q_SIGNALS:
    void opened();
    void openFailed(const plotloom::Diagnostic& diagnostic);
    /// The window has closed, and the program should start again with the same project.
    void restartRequested();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Loader = std::function<Result<Project>(Progress&)>;

    QAction* makeCommand(const QString& objectName, const QString& text, const QString& icon,
                         const QKeySequence& shortcut, const std::function<void()>& triggered);
    void addProjectActions();
    void addOtherActions();
    /// Asks where, then creates a project with what `contents` gives and opens it.
    void createProject(const QString& suggestion, const Loader& contents, const QString& folder = {});
    void load(const QString& path, const QString& view, const Loader& loader);
    void showProject(const QString& path, const Project& project, const QString& view);
    void dropPage();
    void closeProject();
    void saveSamples();
    void editPreferences();
    void showManual(const QString& page);
    /// Asks first if changes could not be saved.
    bool mayLeaveProject();
    /// Asks, unless the loss is empty.
    bool mayLose(const QString& loss);

    const Registry& m_registry;
    Jobs m_jobs;
    QString m_opening;
    Jobs::Handle m_loading;
    Banner* m_banner;
    QStackedWidget* m_pages;
    QToolButton* m_problems;
    ProjectPage* m_page = nullptr;
    ManualWindow* m_manual = nullptr;
    WindowActions m_actions;
    Recovery* m_recovery;
};

} // namespace plotloom
