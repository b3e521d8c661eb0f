#pragma once

#include "views/common/project_actions.h"

#include <QWidget>

class QMenu;
class QStackedLayout;

namespace plotloom {

/// What the studio knows of a workspace before building it. Each kind has a static info() that gives this.
struct WorkspaceInfo {
    QStringList views; ///< The names by which --view opens it.
    QString title;
    QString help;
    QString icon;
    const char* manualPage = "";
};

/// One page of the studio. It works only while it is shown, and says what it lacks when it has nothing to
/// show.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Studio& studio, ProjectActions& actions);

    /// For the menu bar, which shows them while the workspace shows its content.
    const QList<QMenu*>& menus() const { return m_menus; }
    /// What closing the project would lose, as a sentence. Empty for nothing.
    virtual QString unkeptWork() const { return {}; }
    /// For a workspace with several names for --view: turns to the part that has this one.
    virtual void showView(const QString& /*name*/) {}

protected:
    /// Something that the workspace cannot do without, and the action that supplies it.
    struct Need {
        QString icon;
        QString title;
        QString text;
        QAction* action = nullptr;
        QAction* alternative = nullptr;
    };

    Studio& studio() const { return m_studio; }
    ProjectActions& projectActions() const { return m_actions; }
    /// Where a subclass puts its widgets. It gets the focus when the user comes to the workspace.
    QWidget* content() const { return m_content; }

    QMenu* addMenu(const QString& title);

    /// Has refresh() called now, or when the workspace is next shown.
    void invalidate();
    /// Shows a page in place of the content, and takes it over. Null brings the content back.
    void cover(QWidget* page);

    /// The first thing that the project lacks, if any.
    virtual std::optional<Need> need() const { return std::nullopt; }
    /// Brings the content up to date. Not called while there is a need.
    virtual void refresh() = 0;

    Need needForBook() const;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showCurrentPage();

    Studio& m_studio;
    ProjectActions& m_actions;
    QStackedLayout* m_pages;
    QWidget* m_content;
    QWidget* m_emptyPage = nullptr;
    QWidget* m_cover = nullptr;
    QList<QMenu*> m_menus;
    bool m_isStale = true;
};

} // namespace plotloom
