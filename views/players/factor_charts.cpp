#include "views/players/factor_charts.h"

#include "model/analysis/factor_figures.h"
#include "views/common/panes.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/players/heat_graph.h"
#include "views/players/linked_view.h"
#include "views/players/map_pane.h"
#include "views/players/stability_pane.h"

#include <QSpinBox>

namespace plotloom {

FactorCharts::FactorCharts(Studio& studio)
    : m_selection(studio.selection()), m_map(new MapPane(studio)), m_loadingRows(new QSpinBox),
      m_loadings(new LinkedView(studio, "loadings", Tr::tr("Loadings"))),
      m_profiles(new LinkedView(studio, "profiles", Tr::tr("Profiles of the types"))),
      m_traits(new LinkedView(studio, "traits", Tr::tr("Styles and tags"))),
      m_type(named(new Picker({}), "graphType", Tr::tr("The type whose ratings colour the graph"))),
      m_versus(named(new Picker({}), "graphVersus", Tr::tr("The type to compare it with"))),
      m_graph(new HeatGraph(studio, "taste", {m_type, m_versus})),
      m_learning(new LinkedView(studio, "learning", Tr::tr("Learning curves"))),
      m_time(new LinkedView(studio, "timeFactors", Tr::tr("Time factors"))),
      m_taskBiases(new LinkedView(studio, "taskBiases", Tr::tr("Task biases"))),
      m_playerBiases(new LinkedView(studio, "playerBiases", Tr::tr("Player biases"))),
      m_stability(new StabilityPane(studio))
{
    named(this, "factorCharts", Tr::tr("Charts of the model"));
    const auto add = [this](QWidget* page, const QString& title, const QString& help) {
        const int tab = addTab(page, title);
        setTabToolTip(tab, help);
        return tab;
    };
    add(m_map, Tr::tr("Map"), Tr::tr("Each player as a point. Drag round some to select them."));
    m_loadingsTab = add(makeLoadingsPage(), {},
                        Tr::tr("How much each prefix or task draws on each latent factor, clustered"));
    add(m_profiles, Tr::tr("Profiles"),
        Tr::tr("What each type is expected to make of well-known prefixes or tasks"));
    m_storyTabs = {add(m_traits, Tr::tr("Styles and tags"),
                       Tr::tr("How the types relate to play-style labels and tags")),
                   add(m_graph, Tr::tr("Story graph"),
                       Tr::tr("A type's predicted ratings, or where two types disagree"))};
    m_skillTabs = {add(m_learning, Tr::tr("Learning"),
                       Tr::tr("Learning curves with forecasts, of the types or the selected players")),
                   add(m_time, Tr::tr("Time factors"), Tr::tr("The weight of each turn in each factor")),
                   add(new Panes("biases", Qt::Vertical, {{m_taskBiases, 50}, {m_playerBiases, 50}}),
                       Tr::tr("Biases"), Tr::tr("How easy tasks are, and how able players"))};
    add(m_stability, Tr::tr("Stability"), Tr::tr("Which types and factors come back under other seeds"));

    for (QComboBox* choice : {m_type, m_versus}) {
        choice->setMinimumContentsLength(15);
        choice->setToolTip(choice->accessibleName());
        connect(choice, &QComboBox::activated, this, &FactorCharts::drawGraph);
    }
    // Or the new page hands the focus to its first field, which keeps Undo to itself.
    connect(this, &QTabWidget::tabBarClicked, this, [this] { tabBar()->setFocus(); });
    connect(&m_selection, &Selection::playersChanged, this, &FactorCharts::drawLearning);
}

QWidget* FactorCharts::makeLoadingsPage()
{
    m_loadingRows->setObjectName("loadingRows");
    m_loadingRows->setRange(1, analysis::mostLoadingRows);
    m_loadingRows->setValue(analysis::usualLoadingRows);
    m_loadingRows->setSingleStep(10);
    m_loadingRows->setToolTip(Tr::tr("Those with the most data are shown"));
    connect(m_loadingRows, &QSpinBox::valueChanged, this, &FactorCharts::drawLoadings);
    auto* controls = new HeaderBar;
    controls->addLabelled(Tr::tr("Rows"), m_loadingRows);
    controls->addStretch();
    auto* page = new QWidget;
    QVBoxLayout* layout = stackIn(page);
    layout->addWidget(controls);
    layout->addWidget(m_loadings, 1);
    return page;
}

void FactorCharts::setSpace(const StoredModel& model, const analysis::FactorSpace& space)
{
    m_space = space;
    const bool isSkills = space.skills.has_value();
    for (const int tab : m_storyTabs + m_skillTabs) {
        const bool isOffered = m_skillTabs.contains(tab) ? isSkills : space.items.hasStories();
        if (!isOffered && tab == currentIndex()) {
            setCurrentIndex(0);
        }
        setTabVisible(tab, isOffered);
    }
    setTabText(m_loadingsTab, isSkills ? Tr::tr("Task factors") : Tr::tr("Loadings"));

    const auto draw = [&](LinkedView* view,
                          analysis::LinkedFigure (*figureOf)(const analysis::FactorSpace&)) {
        view->setRecipe([space, figureOf](Progress& /*progress*/) { return figureOf(space); });
    };
    draw(m_profiles, analysis::profilesFigure);
    draw(m_traits, analysis::traitsFigure);
    draw(m_time, analysis::timeFactorsFigure);
    draw(m_taskBiases, analysis::taskBiasesFigure);
    draw(m_playerBiases, analysis::playerBiasesFigure);
    m_map->setSpace(space);
    m_stability->setSpace(model, space);
    offerTypes();
    drawLoadings();
    drawGraph();
    drawLearning();
}

void FactorCharts::offerTypes()
{
    QStringList rivals{Tr::tr("by itself")};
    for (const QString& name : m_space.typeNames()) {
        rivals += Tr::tr("against %1").arg(name);
    }
    for (QComboBox* choice : {m_type, m_versus}) {
        const int chosen = choice->currentIndex();
        choice->clear();
        choice->addItems(choice == m_type ? m_space.typeNames() : rivals);
        choice->setCurrentIndex(chosen >= 0 && chosen < choice->count() ? chosen : 0);
    }
}

void FactorCharts::drawLoadings()
{
    m_loadings->setRecipe([space = m_space, rows = m_loadingRows->value()](Progress& /*progress*/) {
        return analysis::loadingsFigure(space, rows);
    });
}

void FactorCharts::drawGraph()
{
    m_graph->setRecipe(m_space.items, [space = m_space, type = m_type->currentIndex(),
                                       versus = m_versus->currentIndex() - 1] {
        return analysis::passageRatings(space, type, versus);
    });
}

void FactorCharts::drawLearning()
{
    m_learning->setRecipe([space = m_space, players = m_selection.players()](Progress& progress) {
        return analysis::learningFigure(space, players, progress);
    });
}

} // namespace plotloom
