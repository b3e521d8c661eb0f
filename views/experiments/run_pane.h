#pragma once

#include "model/figure/figure.h"
#include "views/experiments/experiment_runner.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QTabBar;

namespace plotloom {

class Panes;
class FigureView;
class TextTableView;

/// One stored run: its charts and table, the command that repeats it, and what can be done with it.
class RunPane : public QWidget {
public:
    RunPane(Studio& studio, ExperimentRunner& runner);

    /// One without an id stands for none.
    void showRun(const Record& record);
    const Run& run() const { return m_run; }

    QAction* const cancel;
    QAction* const resume;
    QAction* const runAgain;
    QAction* const useAsModel;
    QAction* const exportReport;
    QAction* const remove;

private:
    void setUpChart();
    QWidget* makeFooter();
    void connectActions();

    void resizeEvent(QResizeEvent* event) override;
    /// Gives the table room for its rows, up to a little over half.
    void fitTable();
    void showFindings();
    void showState();
    void showComparison();
    QList<qsizetype> selectedCells() const;
    /// The one that is selected, else the best. -1 for none.
    qsizetype cellToTrain() const;
    void selectCellAt(FigurePoint point);
    void writeReport(const QString& path);

    Studio& m_studio;
    ExperimentRunner& m_runner;
    Record m_record;
    Run m_run;
    QList<Figure> m_figures;
    QList<qsizetype> m_ranked;
    bool m_isSweep = false;

    QTabBar* m_chartTabs;
    FigureView* m_chart;
    TextTableView* m_table;
    Panes* m_split;
    QLabel* m_warnings;
    QLabel* m_comparison;
    QPushButton* m_useAsModel;
    QLabel* m_provenance;
    QLineEdit* m_command;
};

} // namespace plotloom
