#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QStackedWidget;

namespace plotloom {

/// Shows one of several panes, which a row of icons switches between.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    SidePanel();

    /// Gives the action that shows the pane and moves the focus to it.
    QAction* addPane(QWidget* pane, const QString& name, const QString& title, const QString& icon,
                     const QKeySequence& shortcut);

Q_SIGNALS:
    void switched();

private:
    QHBoxLayout* m_buttons;
    QLabel* m_title;
    QStackedWidget* m_panes;
};

} // namespace plotloom
