#pragma once

#include "model/figure/figure.h"
#include "model/figure/text_table.h"
#include "model/project/missions/mission_design.h"

namespace plotloom {

enum class Testers {
    Gradual,   ///< Learners of the battle game.
    AllOrNone, ///< Likewise.
    Model,     ///< Logged players, carried on by the skill model. For any domain.
};

/// As in commands, in the order of Testers.
inline const QStringList testerNames{"gradual", "all-or-none", "model"};
inline constexpr int mostPlaytesters = 10'000;
inline constexpr int mostCampaignMissions = 20;

/// Learners if the domain has the battle game, since they do not share the model's errors.
Testers usualTesters(const Domain& domain);

struct PlaytestRequest {
    /// With events, everyone plays just those. Without, each player is made missions of their own, and the
    /// model learns from each before the next. Only the curve of the domain's own measure counts.
    MissionRequest mission;
    int missions = 1; ///< In a row.
    int players = 200;
    Testers testers = Testers::Gradual;
    Seed seed = 1;
};

/// How the players did on one challenge.
struct ChallengeSpread {
    int mission = 0; ///< From 1, like the challenge.
    int challenge = 0;
    // Means over the players.
    double target = 0;
    double predicted = 0;
    double mean = 0;
    // The 10th, 50th and 90th percentiles.
    double low = 0;
    double median = 0;
    double high = 0;

    bool operator==(const ChallengeSpread&) const = default;
};

struct Playtest {
    Testers testers = Testers::Gradual;
    Scale scale;
    QList<ChallengeSpread> challenges;
    /// For each player, the root mean square distance from their targets to what they scored. Ascending.
    std::vector<double> distances;

    bool operator==(const Playtest&) const = default;
};

/// On all cores, with the same result on any number of them. The log is the project's.
Result<Playtest> playtest(const MissionDesigner& designer, const PlayLog& log, const PlaytestRequest& request,
                          Progress& progress);

/// Who these players are, and what they can and cannot show.
QString describeTesters(Testers testers);
/// The result in two sentences.
QString describePlaytest(const Playtest& result);
Figure spreadFigure(const Playtest& result);
Figure distanceFigure(const Playtest& result);
TextTable spreadTable(const Playtest& result);

} // namespace plotloom
