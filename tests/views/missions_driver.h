#pragma once

#include "tests/app/studio/driver.h"
#include "views/common/charts/curve_chart.h"
#include "views/missions/timeline.h"

#include <QAbstractItemView>
#include <QAction>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

namespace plotloom::test {

/// The window, on the Missions workspace.
class MissionsDriver : public Driver {
public:
    /// Starts on the welcome page instead.
    struct NoProject {};

    explicit MissionsDriver(NoProject /*none*/) {}
    explicit MissionsDriver(const Project& project = exampleProject())
    {
        open(project);
        click("workspace:missions");
    }

    CurveChart* chart() const { return find<CurveChart>("curveChart"); }
    Mission mission() const { return find<Timeline>("timeline")->mission(); }
    CurveKeys keys() const { return project().curves.first().keys; }
    QString label(const QString& name) const { return find<QLabel>(name)->text(); }

    void showPage(const QString& title) { clickTab("missionPages", title); }
    void showPanel(const QString& title) { clickTab("missionPanels", title); }

    /// Gives its place among the events.
    int clickChallenge(int number)
    {
        auto* timeline = find<Timeline>("timeline");
        int index = -1;
        while (number >= 0) {
            number -= timeline->mission().events[++index].challenge ? 1 : 0;
        }
        clickEvent(index);
        return index;
    }

    void clickEvent(int index)
    {
        auto* timeline = find<Timeline>("timeline");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->boundsOf(index).center().toPoint());
        settle();
    }

    void clickRow(const QString& name, int row, int column = 0)
    {
        auto* view = find<QAbstractItemView>(name);
        const QModelIndex index = view->model()->index(row, column);
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
        settle();
    }

private:
    void clickTab(const QString& tabs, const QString& title)
    {
        QTabBar* bar = find<QTabWidget>(tabs)->tabBar();
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            }
        }
        settle();
    }
};

} // namespace plotloom::test
