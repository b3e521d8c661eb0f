#pragma once

#include "model/extension/registry.h"
#include "model/project/project.h"
#include "model/study/skill_study.h"

namespace plotloom {

struct SkillStudyRequest {
    QStringList backends; ///< Empty for all.
    Settings settings;    ///< Each goes to the backends that have it.
    /// A table of later turns, to be forecast in place of the last fifth of the project's own.
    QString testFile;
    QList<LearnerKind> learners{LearnerKind::Gradual, LearnerKind::AllOrNone};
    QList<bool> levels{false, true};
    LearnerProtocol protocol; ///< But for its learners and levels, which the lists above give.
    /// A table for each, in place of the protocol's curve. Several also get a table over them all.
    QList<Curve> curves;
    bool simulates = true;
    bool usesLog = true;
};

struct SkillStudyTable {
    std::optional<LearnerProtocol> protocol; ///< None for a table on the project's log.
    QString measure;
    QList<ForecastScore> scores;
};

/// Studies simulated learners if the project's domain can be played, and the project's log if it has one.
Result<QList<SkillStudyTable>> studySkills(const Project& project, const Registry& registry,
                                           const SkillStudyRequest& request, Progress& progress);

} // namespace plotloom
