#include "plugins/stories/bayes/parts.h"

namespace plotloom::factors {

Parts::Parts(const PrefixTree& tree, const Observations& byReader)
    : m_pointCount(int(tree.points().size())), m_popularity(size_t(m_pointCount)),
      m_residuals(size_t(tree.items().size()), noIndex), m_uses(size_t(m_pointCount))
{
    // With fewer, a residual could not be told from noise.
    constexpr int leastRatings = 4;
    std::vector<int> counts(m_residuals.size());
    for (const Observations::Entry& entry : byReader.all()) {
        ++counts[entry.other];
        ++m_popularity[tree.items()[entry.other].point];
    }
    for (int item = 0; item < std::ssize(counts); ++item) {
        if (counts[item] >= leastRatings && counts[item] < m_popularity[tree.items()[item].point]) {
            m_residuals[item] = residualCount();
            m_uses.emplace_back();
        }
    }
    for (int reader = 0; reader < byReader.size(); ++reader) {
        for (int rating = byReader.startOf(reader); rating < byReader.startOf(reader + 1); ++rating) {
            addUses(tree, byReader.all()[rating].other, {rating, reader});
        }
    }
}

void Parts::addUses(const PrefixTree& tree, int item, Use use)
{
    for (; item != noIndex && use.stepsBack < reach; ++use.stepsBack) {
        const auto [parent, point] = tree.items()[item];
        m_hasHistory = m_hasHistory || parent != noIndex;
        use.isWhole = parent == noIndex;
        m_uses[point].push_back(use);
        if (m_residuals[item] != noIndex) {
            use.isWhole = true;
            m_uses[m_pointCount + m_residuals[item]].push_back(use);
        }
        item = parent;
    }
}

void Parts::setKeep(double keep)
{
    for (int steps = 0; steps < reach; ++steps) {
        m_fading[steps] = std::pow(keep, steps);
    }
}

const std::vector<Parts::Run>& Parts::runsOf(int part)
{
    m_runs.clear();
    m_shares.clear();
    m_shares.reserve(m_uses[part].size());
    for (const Use& use : m_uses[part]) {
        if (m_runs.empty() || m_runs.back().reader != use.reader) {
            m_runs.push_back({use.reader, {m_shares.data() + m_shares.size(), 0}});
        }
        // A story that loops uses a plot point more than once in one rating.
        if (m_shares.empty() || m_shares.back().rating != use.rating) {
            m_shares.push_back({use.rating});
            auto& shares = m_runs.back().shares;
            shares = {shares.data(), shares.size() + 1};
        }
        m_shares.back().weight += m_fading[use.stepsBack] * (use.isWhole ? 1 : 1 - m_fading[1]);
    }
    return m_runs;
}

} // namespace plotloom::factors
