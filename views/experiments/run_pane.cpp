#include "views/experiments/run_pane.h"

#include "model/project/experiments/cell_charts.h"
#include "model/project/experiments/run_report.h"
#include "model/project/experiments/sweep.h"
#include "views/common/charts/figure_view.h"
#include "views/common/panes.h"
#include "views/common/text_table_view.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>

namespace plotloom {

RunPane::RunPane(Studio& studio, ExperimentRunner& runner)
    : cancel(makeAction(this, "cancelRun", Tr::tr("Cancel"), "stop-fill")),
      resume(makeAction(this, "resumeRun", Tr::tr("Resume"), "play-fill")),
      runAgain(makeAction(this, "runAgain", Tr::tr("Run again on today's data"), "arrow-repeat")),
      useAsModel(makeAction(this, "useAsModel", Tr::tr("Use best as model"), "cpu")),
      exportReport(makeAction(this, "exportReport", Tr::tr("Report…"), "file-earmark-richtext")),
      remove(makeAction(this, "deleteRun", Tr::tr("Delete this run"), "trash")), m_studio(studio),
      m_runner(runner), m_chartTabs(named(new QTabBar, "chartTabs", Tr::tr("Charts"))),
      m_chart(named(new FigureView, "runChart", Tr::tr("Chart"))),
      m_table(named(new TextTableView, "runTable", Tr::tr("Results"))),
      m_split(new Panes("run", Qt::Vertical, {{m_chart, 50}, {m_table, 50}})), m_warnings(makeLabel()),
      m_comparison(makeLabel()), m_useAsModel(makeButton(useAsModel)), m_provenance(makeHint()),
      m_command(named(new QLineEdit, "runCommand", Tr::tr("The command that repeats this run")))
{
    m_warnings->setObjectName("runWarnings");
    m_warnings->setProperty("role", "error");
    m_warnings->setWordWrap(true);
    m_warnings->setMargin(theme::smallGap);
    m_table->showNoteAsHeading();
    setUpChart();
    QVBoxLayout* column = stackIn(this);
    column->addWidget(m_warnings);
    column->addWidget(m_split, 1);
    column->addWidget(makeFooter());
    connectActions();
    connect(m_table->grid()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RunPane::showComparison);
}

void RunPane::setUpChart()
{
    m_chartTabs->setExpanding(false);
    m_chartTabs->setDrawBase(false);
    m_chart->setEmptyText(Tr::tr("Points appear here as they finish."));
    connect(m_chartTabs, &QTabBar::currentChanged, this,
            [this](int index) { m_chart->setFigure(m_figures.value(index)); });
    connect(m_chart, &FigureView::picked, this, &RunPane::selectCellAt);
    m_chart->setHeading(m_chartTabs);
}

QWidget* RunPane::makeFooter()
{
    m_comparison->setObjectName("comparison");
    m_comparison->setWordWrap(true);
    m_comparison->setFont(theme::font(theme::Text::Small));
    m_comparison->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_provenance->setObjectName("provenance");
    m_provenance->setFont(theme::font(theme::Text::Small));
    m_command->setReadOnly(true);
    m_command->setFont(theme::font(theme::Text::Code));
    QToolButton* copy =
        makeToolButton("copyCommand", Tr::tr("Copy the command that repeats this run"), "clipboard");
    connect(copy, &QToolButton::clicked, this, [this] {
        // With the project's folder, so that it runs from anywhere.
        QApplication::clipboard()->setText(
            commandOf(m_run.recipe, QFileInfo(m_studio.document().path()).absoluteFilePath()));
        Q_EMIT m_studio.summarised(Tr::tr("Copied the command."));
    });
    QHBoxLayout* verdict = rowOf({m_comparison, m_useAsModel});
    verdict->setStretch(0, 1);
    QFrame* footer = makeFrame("footer");
    QVBoxLayout* column = stackIn(footer, theme::smallGap, theme::smallGap / 2);
    column->addLayout(verdict);
    column->addLayout(rowOf({m_command, copy}));
    column->addWidget(m_provenance);
    return footer;
}

void RunPane::connectActions()
{
    useAsModel->setToolTip(Tr::tr("Trains a model with this cell's settings on all of the data"));
    m_useAsModel->setToolTip(useAsModel->toolTip());
    connect(cancel, &QAction::triggered, this, [this] { m_runner.cancel(m_run.id); });
    connect(resume, &QAction::triggered, this, [this] { m_runner.resume(m_run); });
    connect(runAgain, &QAction::triggered, this, [this] { m_runner.start(m_run.recipe); });
    connect(useAsModel, &QAction::triggered, this, [this] {
        m_studio.run(Tr::tr("Training"), [run = m_run, cell = cellToTrain(), &registry = m_studio.registry()](
                                             const Project& project, Progress& progress) {
            return trainCell(project, registry, run, cell, {}, progress).map([](Outcome outcome) {
                outcome.summary += ' ' + Tr::tr("See what it learned in Players, under Player types.");
                return outcome;
            });
        });
    });
    connect(exportReport, &QAction::triggered, this, [this] {
        askForFile(
            this, FileChoice::Save, Tr::tr("Export report"), {Tr::tr("Web page (*.html)")},
            [this](const QString& path) { writeReport(path); }, m_run.name + ".html");
    });
    connect(remove, &QAction::triggered, this, [this] {
        m_runner.cancel(m_run.id);
        m_studio.accept(Outcome{removal(Tr::tr("Remove “%1”").arg(m_run.name), m_record),
                                Tr::tr("Removed “%1”. Undo brings it back.").arg(m_run.name)});
    });
}

void RunPane::writeReport(const QString& path)
{
    m_studio.jobs().run(
        Tr::tr("Writing the report"), this,
        [run = m_run, path,
         project = QFileInfo(m_studio.document().path()).fileName()](Progress& /*progress*/) {
            return reportOf(run, project).and_then([&](const Report& report) {
                return plotloom::exportReport(report, path);
            });
        },
        [this, path](const Result<void>& written) {
            m_studio.accept(written.map([&] { return Outcome{{}, Tr::tr("Wrote %1.").arg(path)}; }));
        });
}

void RunPane::showRun(const Record& record)
{
    const bool isAnother = record.id != m_record.id;
    if (record != m_record) {
        m_record = record;
        m_run = runOf(record);
        m_ranked = rankedCells(m_run);
        if (isAnother) {
            m_table->grid()->clearSelection();
            m_chartTabs->setCurrentIndex(0);
        }
        showFindings();
    }
    showState();
    showComparison();
    if (isAnother) {
        layout()->activate();
        fitTable();
    }
}

void RunPane::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitTable();
}

void RunPane::fitTable()
{
    if (m_split->isSizedByUser()) {
        return;
    }
    const int room = m_split->height();
    const int table = std::min(m_table->heightOfAllRows(), room * 55 / 100);
    m_split->setSizes({room - table, table});
}

void RunPane::showFindings()
{
    const auto findings = findingsOf(m_run);
    const Findings shown = findings.value_or(Findings());
    m_isSweep = experimentOf(m_run.recipe).value_or(Experiment()).isSweep;
    m_figures = shown.figures;
    m_table->setEmptyText(findings ? QString() : inOneLine({findings.error()}));
    m_table->setTable(shown.table, m_isSweep && m_ranked.size() > 1 ? int(m_ranked.first()) : -1);
    while (m_chartTabs->count() > m_figures.size()) {
        m_chartTabs->removeTab(m_chartTabs->count() - 1);
    }
    for (int index = 0; index < m_figures.size(); ++index) {
        if (index == m_chartTabs->count()) {
            m_chartTabs->addTab({});
        }
        m_chartTabs->setTabText(index, QString(m_figures[index].title).replace('&', "&&"));
    }
    m_chart->setFigure(m_figures.value(m_chartTabs->currentIndex()));
    m_provenance->setText(provenanceOf(m_run));
    m_command->setText(commandOf(m_run.recipe, QFileInfo(m_studio.document().path()).fileName()));
    m_command->setCursorPosition(0);
    m_command->setToolTip(plainToolTip(m_command->text()));
}

void RunPane::showState()
{
    const bool isRunning = m_runner.isRunning(m_run.id);
    const bool hasWork = m_run.isUnfinished() || m_run.failedCells() > 0;
    cancel->setEnabled(isRunning);
    resume->setEnabled(!isRunning && hasWork && !m_run.isOutOfDate(m_studio.project()));
    runAgain->setEnabled(m_run.id && !isRunning);
    exportReport->setEnabled(bool(m_run.id));
    remove->setEnabled(bool(m_run.id));
    m_warnings->setText(inOneLine(warningsOf(m_run, m_studio.project())));
    m_warnings->setVisible(!m_warnings->text().isEmpty());
}

QList<qsizetype> RunPane::selectedCells() const
{
    QList<qsizetype> cells;
    for (const QModelIndex& row : m_table->grid()->selectionModel()->selectedRows()) {
        cells += row.row();
    }
    return cells;
}

qsizetype RunPane::cellToTrain() const
{
    const QList<qsizetype> selected = selectedCells();
    return selected.size() == 1 ? selected.first() : m_ranked.value(0, -1);
}

void RunPane::showComparison()
{
    m_comparison->setVisible(m_isSweep);
    m_useAsModel->setVisible(m_isSweep);
    const qsizetype cell = cellToTrain();
    useAsModel->setEnabled(m_isSweep && cell >= 0);
    useAsModel->setText(cell == m_ranked.value(0, -1) ? Tr::tr("Use best as model")
                                                      : Tr::tr("Use selected as model"));
    m_useAsModel->setText(' ' + useAsModel->text());

    // The best cells make up what the selection lacks of a pair.
    const QList<qsizetype> selected = selectedCells();
    QList<qsizetype> pair = selected.size() > 2 ? QList<qsizetype>() : selected;
    for (const qsizetype best : {m_ranked.value(0, -1), rivalCell(m_run)}) {
        if (best >= 0 && !pair.contains(best)) {
            pair += best;
        }
    }
    if (pair.size() < 2) {
        m_comparison->clear();
        return;
    }
    const auto comparison = compareCells(m_run, pair[0], pair[1]);
    m_comparison->setText(
        (comparison ? comparison->verdict : comparison.error().message) +
        (selected.size() == 2 ? QString() : ' ' + Tr::tr("Select rows to compare others.")));
}

void RunPane::selectCellAt(FigurePoint point)
{
    const qsizetype cell = cellAt(m_run, m_chart->figure(), point);
    if (cell < 0) {
        return;
    }
    QTableView* grid = m_table->grid();
    const QModelIndex row = grid->model()->index(int(cell), 0);
    const bool adds = QApplication::keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    grid->selectionModel()->select(row,
                                   QItemSelectionModel::Rows | (adds ? QItemSelectionModel::Toggle
                                                                     : QItemSelectionModel::ClearAndSelect));
    grid->scrollTo(row);
}

} // namespace plotloom
