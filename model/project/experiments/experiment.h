#pragma once

#include "model/extension/registry.h"
#include "model/figure/figure.h"
#include "model/figure/text_table.h"
#include "model/project/experiments/run.h"

namespace plotloom {

/// What a run has found so far.
struct Findings {
    TextTable table; ///< A row for each cell.
    QList<Figure> figures;
};

/// One kind of experiment. Its functions get the project narrowed to the recipe's population.
struct Experiment {
    enum class Need { Data, Labels, Readings, Game };

    QString id;
    PluginKind kind = PluginKind::Stories;
    QString title;
    QString help;
    /// Forms and flags are built from these.
    QList<SettingSpec> options;
    /// Whether its cells are models scored on held-out rows, of which one is the best.
    bool isSweep = false;
    Need need = Need::Data; ///< One that needs readings trains no model.

    /// Fills in all of a run that follows from its recipe, but its name.
    Result<void> (*plan)(Run& run, const Project& project, const Registry& registry) = nullptr;
    /// The trials may refer to the registry, and keep copies of all else.
    Result<Trials> (*prepare)(const Run& run, const Project& project, const Registry& registry) = nullptr;
    Findings (*present)(const Run& run) = nullptr;
};

/// A sweep of each kind, then the ready-made experiments.
const QList<Experiment>& experiments();
/// Fails for one that only a later version has.
Result<Experiment> experimentOf(const Recipe& recipe);

/// The run's name or, where that is only the paper's number for a study, the study's question. The user's own
/// paper has other numbers.
QString captionOf(const Run& run);

/// A run with no results yet, under an unused name.
Result<Run> planRun(const Project& project, const Registry& registry, const Recipe& recipe,
                    const QString& name = {});

/// Runs what is left of a run, and tries its failed cells again. It refuses if the project has changed so
/// that new results would not belong with the old. `publish` gets each state worth storing, on this thread.
/// After a cancel the result is the run as far as it got.
Result<Run> continueRun(Run run, const Project& project, const Registry& registry,
                        const std::function<void(const Run&)>& publish, Progress& progress);

} // namespace plotloom
