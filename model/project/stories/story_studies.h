#pragma once

#include "model/extension/registry.h"
#include "model/project/project.h"
#include "model/study/reader_study.h"

namespace plotloom {

struct StoryStudyRequest {
    ReaderStudyDesign design;
    /// Backends to train with `settings`, and stored models. With neither, every backend runs as it comes,
    /// and also with the play styles as known types if it can.
    QStringList backends;
    Settings settings;
    QStringList models;
    /// Simulated readers to train on, in place of the project's ratings. 0 for 120 if it has none, else none.
    int trainingReaders = 0;
    int trainingStories = 10;
};

struct StoryStudyRow {
    QString name;
    QString backend; ///< Empty for the oracle.
    Settings settings;
    ReaderStudyResult result;
};

/// The project's ratings, or simulated ones, as the request has it.
RatingSet trainingRatings(const Project& project, const StoryStudyRequest& request);

/// A row for each model, and last the oracle's. The project does not change.
Result<QList<StoryStudyRow>> studyStories(const Project& project, const Registry& registry,
                                          const StoryStudyRequest& request, Progress& progress);

} // namespace plotloom
