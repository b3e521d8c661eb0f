#pragma once

#include "model/analysis/linked_figure.h"
#include "views/common/charts/figure_view.h"
#include "views/common/studio.h"
#include "views/players/when_shown.h"

namespace plotloom {

/// A chart that selects players and passages, and shows those that are selected anywhere.
class LinkedView : public FigureView {
public:
    using Recipe = std::function<analysis::LinkedFigure(Progress&)>;

    LinkedView(Studio& studio, const QString& objectName, const QString& accessibleName);

    /// It runs off the GUI thread, once the chart can be seen.
    void setRecipe(const Recipe& recipe);
    const analysis::LinkedFigure& chart() const { return m_chart; }

private:
    void present(const analysis::LinkedFigure& chart);
    void selectAt(const QList<FigurePoint>& points);
    void showSelection();

    Selection& m_selection;
    Recipe m_recipe;
    Preview m_drawing;
    WhenShown m_redraw;
    WhenShown m_rehighlight;
    analysis::LinkedFigure m_chart;
    /// Otherwise a passage that was left selected in another workspace would fade the whole chart.
    bool m_showsPassage = false;
};

} // namespace plotloom
