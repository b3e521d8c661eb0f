#pragma once

#include "model/project/experiments/experiment.h"
#include "model/study/splits.h"

namespace plotloom {

class Holdout;

// The keys by which a sweep varies the amount of training data.
inline const QString trainingPercentKey = "training-percent";
inline const QString trainingPlayersKey = "training-players";
QList<SettingSpec> amountSettings();

SplitDesign splitDesignOf(const Recipe& recipe);

/// Every cell meets the same splits. Fails if the data are too few for any of them.
Result<Trials> sweepTrials(const std::shared_ptr<const Holdout>& data, const Recipe& recipe,
                           const Registry& registry);

/// Of the cells that are done, from the lowest mean RMSE up. Empty for a run that is no sweep.
QList<qsizetype> rankedCells(const Run& run);

/// What the best cell has to beat: the best of another method or, in a sweep of one method, the second best.
/// -1 if fewer than two cells are done.
qsizetype rivalCell(const Run& run);

/// Trains a cell's backend and settings on all of the project's data, with the run's seed and population.
/// An empty name takes the cell's.
Result<Outcome> trainCell(const Project& project, const Registry& registry, const Run& run, qsizetype cell,
                          const QString& name, Progress& progress);

/// The first cell's RMSE less the second's, on the splits that both have done.
struct CellComparison {
    int splits = 0;
    int firstWins = 0;
    double difference = 0;
    /// With and without the correction for splits that share rows. None if the difference never varies.
    std::optional<TTest> corrected;
    std::optional<TTest> plain;
    QString verdict;
};

Result<CellComparison> compareCells(const Run& run, qsizetype first, qsizetype second);

Findings sweepFindings(const Run& run);

} // namespace plotloom
