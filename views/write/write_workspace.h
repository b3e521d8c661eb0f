#pragma once

#include "views/common/workspace.h"
#include "views/write/graph_editing.h"
#include "views/write/ratings_watch.h"

class QLabel;
class QTabWidget;

namespace plotloom {

class ImportReview;
class Outline;
class PassageEditor;
class Picker;
class PlayPane;

/// The current book as a graph, between panes about the book and an editor for the selected passage.
class WriteWorkspace : public Workspace {
public:
    static WorkspaceInfo info();

    WriteWorkspace(Studio& studio, ProjectActions& actions);

    QString unkeptWork() const override;

private:
    /// What an action needs to be selected.
    enum class Needs { Nothing, Passage, Passages, Anything };

    std::optional<Need> need() const override;
    void refresh() override;

    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QString& icon,
                        const QKeySequence& keys, Needs needs, const std::function<void()>& run);
    void addBookCommands();
    void addPassageCommands();
    void addArrangeCommands();
    void updateCommands();
    QWidget* makeHeader();
    QWidget* makeSidePanel();
    QWidget* makeCanvasPane();

    void showInspector(QWidget* page);
    void showPath(const QList<PassageId>& path);
    void showProblems();
    void compareWith(const Snapshot& snapshot);
    void reviewNext();

    Picker* m_book;
    QLabel* m_size;
    Preview m_measuring;
    Canvas* m_canvas;
    Outline* m_outline;
    PassageEditor* m_editor;
    PlayPane* m_play;
    QTabWidget* m_inspector;
    GraphEditing m_editing;
    RatingsWatch m_ratingsWatch;
    QMenu* m_bookMenu;
    QMenu* m_passageMenu;
    QList<std::pair<QAction*, Needs>> m_commands;
    QPointer<ImportReview> m_review;
    /// The first is the one under review.
    QList<std::pair<ImportedBooks, QString>> m_imports;
};

} // namespace plotloom
