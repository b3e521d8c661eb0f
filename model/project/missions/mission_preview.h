#pragma once

#include "model/figure/figure.h"
#include "model/mission/curve_shapes.h"
#include "model/project/missions/mission_design.h"

namespace plotloom {

/// Whom a mission is for, and how it should go for them.
struct MissionAim {
    QString player;
    QList<Curve> curves;

    bool operator==(const MissionAim&) const = default;
};

/// What a designer has decided about the mission in hand. With an aim it determines the mission, so going
/// back to an earlier draft or curve brings back the mission that went with it.
struct MissionDraft {
    Seed seed = 1;
    Spacing spacing = Spacing::Authored;
    std::optional<FitnessWeights> weights;
    /// With its locks and its played events. As JSON, whose ids stay right when the domain is edited.
    QJsonObject mission;
    bool isPlayLogged = false;
    /// For this aim the mission is shown just as it is. For any other, what is not locked is rolled again.
    std::optional<MissionAim> heldFor;
    QList<Generation> convergence; ///< Of the search that the held mission came from.
    std::optional<Fitness> beforeEdit;

    /// Whatever the curves are called.
    bool isHeldFor(const MissionAim& aim) const;

    bool operator==(const MissionDraft&) const = default;
};

struct PreviewRequest {
    MissionAim aim;
    MissionDraft draft;
    QStringList others; ///< Players for whom the same mission is forecast.

    bool operator==(const PreviewRequest&) const = default;
};

struct MissionPreview {
    Mission mission;
    QList<Mission> others;
    Diagnostics notes;
};

bool hasSameTargets(const Curve& first, const Curve& second);

/// Leaves out the draft's events if the domain no longer has all that they name.
MissionRequest requestFor(const PreviewRequest& preview, const Domain& domain);

/// For somebody else, who has played none of it.
MissionRequest unplayed(MissionRequest request);

Result<MissionPreview> previewMission(const MissionDesigner& designer, const PreviewRequest& request,
                                      Progress& progress);

/// The player whose forecasts lie nearest the group's mean, then up to `count` - 1 others at even steps from
/// there to the least typical.
QStringList representatives(const MissionDesigner& designer, const QStringList& players, int count);

/// The players whose forecasts stand a tenth of the way from the bottom and from the top.
QStringList lowAndHighScorers(const MissionDesigner& designer, const QStringList& players);

/// Its place among the measures. Nothing for a measure that is not among them.
std::optional<int> measureOf(const Curve& curve, const QList<MeasureFit>& measures);

std::optional<ReachBand> reachOf(const Mission& mission, int measure);
/// A point for each challenge, with its interval and a label.
Series forecastOf(const Mission& mission, int measure, const QString& player);
/// The best mission's cost and its parts, generation by generation.
Figure convergenceFigure(const QList<Generation>& generations);

} // namespace plotloom
