#pragma once

#include "app/studio/main_window.h"
#include "model/project/project.h"
#include "tests/support/fixtures.h"

#include <QApplication>

namespace plotloom::test {

/// The real window, worked with mouse and keyboard. Each action waits for the work that it starts.
class Driver {
public:
    Driver();

    MainWindow& window() { return m_window; }
    const Project& project() const;
    const Scratch& scratch() const { return m_scratch; }

    /// Stores a project as "test.plotloom" and opens it.
    void open(const Project& project);
    /// What the file holds once all edits are written.
    Project storedProject() const;

    /// The visible widget of this name.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        for (QWidget* widget : m_window.findChildren<QWidget*>(name)) {
            if (auto* wanted = dynamic_cast<Widget*>(widget); wanted && widget->isVisible()) {
                return wanted;
            }
        }
        qFatal("No visible widget is named %s", qPrintable(name));
    }

    void click(const QString& name);
    /// As its entry in a menu would.
    void trigger(const QString& action);
    void clickPassage(const QString& graph, const QString& book, const QString& passage);
    void drag(QWidget* widget, QPoint from, QPoint to);
    /// To whichever widget has the focus.
    void press(const QKeySequence& keys);
    void type(const QString& text);
    /// Types into the open dialog and presses Enter.
    void answer(const QString& text);
    void drop(const QString& path);
    /// Empty while the banner is hidden.
    QString banner() const;

    void settle();
    /// Gives the window the keys again after a dialog.
    void activate();

private:
    Scratch m_scratch;
    MainWindow m_window;
};

/// Saves NAME.png into the folder that PLOTLOOM_PICTURES names, if it names one.
void savePicture(QWidget& widget, const QString& name);

} // namespace plotloom::test
