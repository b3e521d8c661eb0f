#pragma once

#include "app/studio/main_window.h"
#include "app/studio/project_page.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

/// The real window on a project, with a stopwatch.
class StudioBench {
public:
    struct Timing {
        double ms = 0;
        double longestPauseMs = 0; ///< For which the window would have taken no input.
    };

    /// The project is stored, but not yet open.
    StudioBench(const Project& project, QSize size);

    void open() { m_window.openProject(m_scratch.path("bench.plotloom")); }
    void show(const QString& view) { m_window.page()->showWorkspace(view); }
    MainWindow& window() { return m_window; }
    Studio& studio() { return m_window.page()->studio(); }

    template <typename Widget = QWidget>
    Widget* find(const QString& name)
    {
        return static_cast<Widget*>(m_window.findChild<QWidget*>(name));
    }

    static Timing until(const std::function<bool()>& isOver, const std::function<void()>& input);
    /// Until all that the input starts is done and painted.
    Timing untilIdle(const std::function<void()>& input);
    void reportBackground(const QString& what, const std::function<void()>& input);

private:
    Scratch m_scratch;
    MainWindow m_window;
};

inline constexpr double longestPauseMs = 50;

} // namespace plotloom::test
