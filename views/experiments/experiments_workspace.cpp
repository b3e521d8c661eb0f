#include "views/experiments/experiments_workspace.h"

#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/experiments/ready_made_form.h"
#include "views/experiments/run_pane.h"
#include "views/experiments/sweep_form.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace plotloom {
namespace {

constexpr int sweepsTab = 0;
constexpr int studiesTab = 1;
constexpr int runPage = 2; ///< After each tab's invitation.

int tabOfRun(const Record& record)
{
    return isPlainSweep(record) ? sweepsTab : studiesTab;
}

} // namespace

WorkspaceInfo ExperimentsWorkspace::info()
{
    return {.views = {"sweeps", "study"},
            .title = Tr::tr("Experiments"),
            .help = Tr::tr("Compare models, and make tables and figures of them"),
            .icon = "clipboard-data",
            .manualPage = "experiments.md"};
}

ExperimentsWorkspace::ExperimentsWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_runner(studio),
      m_tabs(named(new QTabBar, "experimentTabs", Tr::tr("Kind of experiment"))), m_forms(new QStackedWidget),
      m_results(new QStackedWidget), m_pane(new RunPane(studio, m_runner)), m_runs(new Picker("storedRuns")),
      m_status(makeLabel()), m_formOf{new SweepForm(studio, actions), new ReadyMadeForm(studio, actions)}
{
    QMenu* menu = addMenu(Tr::tr("E&xperiment"));
    for (RecipeForm* form : m_formOf) {
        m_forms->addWidget(form);
        menu->addAction(form->runAction());
        connect(form, &RecipeForm::requested, &m_runner, &ExperimentRunner::start);
    }
    menu->addActions({m_pane->cancel, m_pane->resume, m_pane->runAgain, m_pane->useAsModel,
                      m_pane->exportReport, m_pane->remove});

    auto* split = new Panes("experiments", Qt::Horizontal, {{m_forms, 26}, {makeResults(), 74}});
    QVBoxLayout* column = stackIn(content());
    column->addWidget(makeHeader());
    column->addWidget(split, 1);
    passFocusOn(content(), m_tabs);

    connect(&studio.document(), &Document::changed, this, &ExperimentsWorkspace::invalidate);
    connect(&m_runner, &ExperimentRunner::activityChanged, this, &ExperimentsWorkspace::invalidate);
    connect(&m_runner, &ExperimentRunner::begun, this, &ExperimentsWorkspace::showRun);
    connect(m_tabs, &QTabBar::currentChanged, this, &ExperimentsWorkspace::invalidate);
    connect(m_runs, &QComboBox::activated, this, [this] { openRun({m_runs->currentId()}); });
}

HeaderBar* ExperimentsWorkspace::makeHeader()
{
    m_tabs->addTab(Tr::tr("Sweeps"));
    m_tabs->addTab(Tr::tr("Ready-made studies"));
    m_tabs->setDrawBase(false);
    m_runs->setAccessibleName(Tr::tr("Stored runs"));
    m_status->setObjectName("runStatus");
    m_status->setProperty("role", "faint");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new HeaderBar;
    header->add(m_tabs);
    header->add(new QWidget, 2);
    header->add(m_runs, 5);
    header->add(m_status, 4);
    for (QAction* action : {m_pane->cancel, m_pane->resume}) {
        QPushButton* button = makeButton(action, action == m_pane->resume);
        header->add(button);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    m_runControls = {m_runs, m_status, makeButton(m_pane->exportReport), makeToolButton(m_pane->runAgain),
                     makeToolButton(m_pane->remove)};
    for (QWidget* control : m_runControls.mid(2)) {
        header->add(control);
    }
    return header;
}

QWidget* ExperimentsWorkspace::makeResults()
{
    const QIcon icon = theme::icon("clipboard-data", theme::colours().accent);
    m_results->addWidget(makeInvitation(
        icon, Tr::tr("Which settings predict best?"),
        Tr::tr("A sweep trains a model for each value of a setting, and measures it on data that it has not "
               "seen. Choose what to vary, then press Run sweep."),
        {}));
    m_results->addWidget(makeInvitation(
        icon, Tr::tr("The papers' experiments, on your data"),
        Tr::tr("Choose a study, then press Run study. Its table and charts can be exported for a paper."),
        {}));
    m_results->addWidget(m_pane);
    return m_results;
}

void ExperimentsWorkspace::showView(const QString& name)
{
    if (const Record* run =
            findById(studio().project().records, RecordId{name.section(':', 1).toLongLong()})) {
        openRun(run->id);
        return;
    }
    m_tabs->setCurrentIndex(name.section(':', 0, 0) == "study" ? studiesTab : sweepsTab);
    if (static_cast<ReadyMadeForm*>(m_formOf[studiesTab])->choose(name.section(':', 1))) {
        m_formAwaitsRun[studiesTab] = false;
    }
}

void ExperimentsWorkspace::showRun(RecordId run)
{
    if (const Record* record = findById(studio().project().records, run)) {
        m_chosenRun.at(size_t(tabOfRun(*record))) = run;
        m_tabs->setCurrentIndex(tabOfRun(*record));
        invalidate();
    }
}

void ExperimentsWorkspace::openRun(RecordId run)
{
    if (const Record* record = findById(studio().project().records, run)) {
        m_formAwaitsRun.at(size_t(tabOfRun(*record))) = true;
        showRun(run);
    }
}

std::optional<Workspace::Need> ExperimentsWorkspace::need() const
{
    const Project& project = studio().project();
    if (project.ratingBatches.isEmpty() && project.playBatches.isEmpty() && project.books.isEmpty() &&
        project.domains.isEmpty() && project.recordsOf(runKind).isEmpty()) {
        return Need{"clipboard-data", Tr::tr("Start with some data"),
                    Tr::tr("Experiments measure how well models predict ratings or play logs."),
                    projectActions().importRatings, projectActions().importPlays};
    }
    return std::nullopt;
}

void ExperimentsWorkspace::refresh()
{
    const int tab = m_tabs->currentIndex();
    m_forms->setCurrentIndex(tab);
    m_formOf.at(size_t(tab))->refresh();

    QList<Record> runs = studio().project().recordsOf(runKind);
    runs.removeIf([&](const Record& record) { return tabOfRun(record) != tab; });
    std::ranges::reverse(runs);
    const Record* chosen = findById(runs, m_chosenRun.at(size_t(tab)));
    chosen = chosen || runs.isEmpty() ? chosen : &runs.constFirst();
    // Listing afresh would close the list under the user's hand, several times a second.
    if (m_runs->count() != runs.size() ||
        RecordId{m_runs->currentId()} != (chosen ? chosen->id : RecordId())) {
        m_runs->list(runs, chosen ? chosen->id : RecordId());
    }
    m_results->setCurrentIndex(chosen ? runPage : tab);
    for (QWidget* control : std::as_const(m_runControls)) {
        control->setVisible(chosen != nullptr);
    }
    m_pane->showRun(chosen ? *chosen : Record());
    if (std::exchange(m_formAwaitsRun.at(size_t(tab)), false) && chosen) {
        m_formOf.at(size_t(tab))->showRun(m_pane->run());
    }
    m_status->setText(m_pane->run().status());
}

} // namespace plotloom
