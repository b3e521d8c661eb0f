#pragma once

#include "plugins/support/factors/observations.h"

namespace plotloom::factors {

/// What prefixes' factors are made of, and the ratings that each part bears on.
///
/// The first parts are the plot points. The rest are residuals: what is special about one much-rated prefix
/// among those that end on its plot point. Both fade by `keep` with each later step.
class Parts {
public:
    /// One reader's ratings that a part bears on.
    struct Run {
        struct Share {
            int rating = 0; ///< A place in Observations::all().
            double weight = 0;
        };

        int reader = 0;
        std::span<const Share> shares;
    };

    Parts(const PrefixTree& tree, const Observations& byReader);

    int pointCount() const { return m_pointCount; }
    int residualCount() const { return int(m_uses.size()) - m_pointCount; }
    /// Counted from 0 among the residuals, or noIndex.
    int residualOf(int item) const { return m_residuals[item]; }
    /// How many ratings end on the plot point.
    int popularity(int point) const { return m_popularity[point]; }
    bool hasHistory() const { return m_hasHistory; }

    void setKeep(double keep);
    /// Valid until the next call.
    const std::vector<Run>& runsOf(int part);

private:
    struct Use {
        int rating = 0;
        int reader = 0;
        quint8 stepsBack = 0;
        bool isWhole = false; ///< Not shared with a parent.
    };

    /// Earlier steps weigh too little to say anything about their plot points.
    static constexpr int reach = 16;

    void addUses(const PrefixTree& tree, int item, Use use);

    int m_pointCount;
    bool m_hasHistory = false;
    std::vector<int> m_popularity;
    std::vector<int> m_residuals;
    std::vector<std::vector<Use>> m_uses;
    std::array<double, reach> m_fading{};
    std::vector<Run::Share> m_shares;
    std::vector<Run> m_runs;
};

} // namespace plotloom::factors
