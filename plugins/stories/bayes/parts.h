#pragma once

#include "plugins/support/factors/batches.h"

namespace plotloom::factors {

/// What prefixes' factors are made of, and the ratings that each part bears on.
///
/// The first parts are the plot points. The rest are residuals: what is special about one much-rated prefix
/// among those that end on its plot point. Both fade by `keep` with each later step.
class Parts {
public:
    /// Parts that bear on no rating together, so that they can be drawn at the same time.
    struct Wave {
        std::vector<int> members; ///< Counted from the first part that was asked for.
        Batches batches;
    };

    /// Is left incomplete if it is cancelled.
    Parts(const PrefixTree& tree, const Observations& byReader, const Progress& progress);

    int pointCount() const { return m_pointCount; }
    int residualCount() const { return int(m_uses.size()) - m_pointCount; }
    /// Counted from 0 among the residuals, or noIndex.
    int residualOf(int item) const { return m_residuals[item]; }
    /// How many ratings end on the plot point.
    int popularity(int point) const { return m_popularity[point]; }
    bool hasHistory() const { return m_hasHistory; }
    /// Drawing wave after wave gives what drawing part after part would.
    std::vector<Wave> wavesOf(int firstPart, int count, const Progress& progress) const;

    void setKeep(double keep);
    /// A term for each reader whom the part bears on, in the batch's room. It weighs the squares of the
    /// part's shares in their ratings, and its moment is the shares times the errors; both times the reader's
    /// precision.
    std::span<Term> termsOf(int part, const std::vector<double>& errors, const Vector& precisions,
                            Batch& batch) const;
    /// Terms for the same readers, without weights or moments.
    std::span<Term> readersOf(int part, Batch& batch) const;
    /// Adds the part's share of each term's moment to the errors of that reader's ratings.
    void spread(int part, std::span<const Term> terms, std::vector<double>& errors) const;

private:
    struct Use {
        int rating = 0; ///< A place in Observations::all().
        int reader = 0;
        quint8 stepsBack = 0;
        bool isWhole = false; ///< Not shared with a parent.
    };

    /// Earlier steps weigh too little to say anything about their plot points.
    static constexpr int reach = 16;

    void addUses(const PrefixTree& tree, int item, Use use);
    double shareOf(const Use& use) const { return m_shares[use.isWhole ? 1 : 0][use.stepsBack]; }

    int m_pointCount;
    size_t m_ratingCount;
    bool m_hasHistory = false;
    std::vector<int> m_popularity;
    std::vector<int> m_residuals;
    std::vector<std::vector<Use>> m_uses;
    std::array<std::array<double, reach>, 2> m_shares{};
};

} // namespace plotloom::factors
