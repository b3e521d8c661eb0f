#pragma once

#include <QWidget>

class QTreeWidget;

namespace plotloom {

/// What the window shows while no project is open: ways to begin, the tutorials, and recent projects.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a button, and the first stands out.
    explicit WelcomePage(const QList<QAction*>& beginnings);

Q_SIGNALS:
    void projectChosen(const QString& path);
    void manualWanted(const QString& page);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTutorialCard();
    QWidget* makeRecentCard();
    void listRecentProjects();

    QTreeWidget* m_recent;
    QWidget* m_noneYet;
};

} // namespace plotloom
