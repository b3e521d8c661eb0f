#pragma once

#include "model/extension/book_format.h"
#include "model/project/models/training.h"
#include "views/common/studio.h"

#include <QAction>

namespace plotloom {

/// The things that can be done to a project from more than one place: menus, workspaces, dropped files.
class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(Studio& studio, QWidget* dialogParent);

    QAction* const newBook;
    /// The Write workspace answers this one.
    QAction* const planBook;
    QAction* const importBook;
    QAction* const importFolder;
    QAction* const exportBook;
    QAction* const importRatings;
    QAction* const importStyleLabels;
    QAction* const importPlays;
    QAction* const importCurve;
    QAction* const importDomain;
    QAction* const addSpellBattles;
    /// With the default backend and settings. Disabled without data, and while that kind is being trained.
    QAction* const trainStories;
    QAction* const trainSkills;

    QAction* importAction(PluginKind kind) const
    {
        return kind == PluginKind::Stories ? importRatings : importPlays;
    }
    QAction* trainAction(PluginKind kind) const
    {
        return kind == PluginKind::Stories ? trainStories : trainSkills;
    }

    void train(const TrainRequest& request);
    /// Takes the file for a table or a book, whichever it is.
    void importFile(const QString& path);

Q_SIGNALS:
    /// The book is not in the project yet. `source` is the file's text, where it has one and no draft.
    void reviewRequested(const plotloom::ImportedBooks& imported, const QString& source);

private:
    void onFileChosen(QAction* action, const QString& filter,
                      const std::function<void(const QString&)>& chosen);
    void importWith(QAction* action, const QString& filter,
                    const std::function<Result<Outcome>(const Project&, const QString&, Progress&)>& import);
    void readBook(const QString& path);
    void updateEnabled();

    Studio& m_studio;
    QWidget* m_dialogParent;
    QMap<PluginKind, Jobs::Handle> m_training;
};

} // namespace plotloom
