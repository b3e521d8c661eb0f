#pragma once

#include "model/extension/registry.h"
#include "model/mission/generator.h"
#include "model/project/missions/domains.h"

namespace plotloom {

/// Generates missions in a project's domain for the players of one snapshot of it. A player of whom the
/// project holds nothing is taken for an average newcomer. Safe to share between threads.
class MissionDesigner {
public:
    /// An empty model name asks for the newest of the domain's measure. Other measures get their newest.
    static Result<MissionDesigner> open(const Project& project, const Registry& registry,
                                        const QString& model);

    // See generator.h.
    Result<QList<Mission>> generate(const QString& player, const MissionRequest& request,
                                    Progress& progress) const;
    Result<Mission> score(const QString& player, const MissionRequest& request) const;
    Result<Mission> repair(const QString& player, const MissionRequest& request, Progress& progress) const;

    /// One mission for one curve.
    Result<Mission> design(const QString& player, const Curve& curve, Spacing spacing, Seed seed,
                           Progress& progress) const;

    /// On the domain's own measure. It must not outlive the designer.
    ChallengeForecaster forecasterOf(const QString& player) const;

    /// The domain's own first, then each other that has a model, and so may have a curve.
    QList<MeasureFit> measures() const;
    const QString& measure() const { return predictor().measure; }
    /// Of the domain's own measure, for players who are not in the project, such as simulated ones.
    const SkillPredictor& predictor() const { return m_measures.first().predictor; }
    const QString& modelName() const { return m_modelName; }
    const Domain& domain() const { return m_domain; }
    const Diagnostics& warnings() const { return m_warnings; }

private:
    struct Measure {
        SkillPredictor predictor;
        Scale scale;
        QList<QList<Play>> playsOf;
    };

    MissionDesigner() = default;
    void addMeasure(SkillPredictor predictor, const Scale& scale);
    void addOtherMeasures(const Project& project, const Registry& registry);
    Trace historyOf(const QString& player, const Measure& measure) const;
    Forecasters forecastersOf(const QString& player, const MissionRequest& request) const;

    Domain m_domain;
    QString m_modelName;
    PlayLog m_log;
    QList<Measure> m_measures;
    Diagnostics m_warnings;
};

} // namespace plotloom
