#pragma once

#include "model/analysis/items.h"
#include "model/analysis/vectors.h"
#include "model/drama/story_predictor.h"
#include "model/mission/skill_predictor.h"
#include "model/story/style_labels.h"

namespace plotloom::analysis {

/// What a type is expected to make of a story or a task.
struct Liking {
    int item = 0;
    double value = 0;
    double lift = 0; ///< Over the average player.

    bool operator==(const Liking&) const = default;
};

struct TypePortrait {
    QString usualName;
    QString name; ///< The user's, else the usual one.
    QList<int> members;
    /// The member who is most like it. noIndex if it has none.
    int typicalMember = noIndex;
    std::vector<double> profile; ///< Its prediction for each probe.

    QList<Liking> best;
    QList<Liking> worst; ///< The worst first.
    /// Where it is furthest above and below the average player. In real data all types share their
    /// favourites.
    QList<Liking> above;
    QList<Liking> below;
    /// For each of the space's traits, its correlation over passages with this type's lift.
    QList<double> affinities;
    /// The mean over the prefixes that end on each plot point.
    QHash<PlotPoint, double> pointRatings;

    bool operator==(const TypePortrait&) const = default;
};

/// A play style or a tag.
struct Trait {
    QString name; ///< Of a style, its key.
    bool isTag = false;

    QString label() const { return isTag ? '#' + name : playStyleName(name); }
};

/// All that a model of either kind shows of some players through its interface. What its backend does not
/// offer is empty. Copies share their data.
///
/// Players are compared by their profiles: what the model predicts for them on a few well-known items, the
/// probes. Those mean the same under any backend, seed or rotation of the factors.
struct FactorSpace {
    Roster players;
    QList<int> rowCounts;
    Items items;           ///< Those that the model knows.
    QList<int> itemsByUse; ///< The one with the most rows first.

    QList<Prefix> probes;
    Vectors profiles;
    Vectors probeLoadings;

    QStringList factorNames;
    /// Whether the first factor is 1 for everyone, which makes its loadings the items' own biases.
    bool hasBaseline = false;
    Vectors factors;
    Vectors loadings; ///< For each item.
    Vectors biases;
    Vectors itemBiases;
    Vectors timeFactors;
    Projection plane;

    /// Otherwise the types are clusters of profiles, the highest first.
    bool hasOwnTypes = false;
    QList<TypePortrait> types;
    QList<int> typeOf; ///< For each player.
    QList<Trait> traits;
    Scale scale; ///< Of ratings.

    // Of a skill model.
    std::optional<SkillPredictor> skills;
    QList<Trace> traces;
    double turnTime = 1;

    QStringList typeNames() const;
    /// Empty and missing names stand for the usual ones.
    void nameTypes(const QStringList& given);
};

inline constexpr int usualClusters = 4;
inline constexpr int mostClusters = 12;

struct SurveyOptions {
    int clusters = usualClusters; ///< For a model that has no types of its own.
    Seed seed = 1;
    /// Those of another space, to compare with it. Then only what a comparison needs is worked out.
    QList<Prefix> probes;
};

// Each player must have a row. The result does not depend on the number of threads.
Result<FactorSpace> surveyReaders(const StoryPredictor& predictor, const RatingSet& ratings,
                                  const QList<Book>& books, const SurveyOptions& options, Progress& progress);
Result<FactorSpace> surveyLearners(const SkillPredictor& predictor, const PlayLog& log,
                                   const SurveyOptions& options, Progress& progress);

} // namespace plotloom::analysis
