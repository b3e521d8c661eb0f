#include "plugins/stories/bayes/parts.h"

namespace plotloom::factors {

Parts::Parts(const PrefixTree& tree, const Observations& byReader, const Progress& progress)
    : m_pointCount(int(tree.points().size())), m_ratingCount(byReader.all().size()),
      m_popularity(size_t(m_pointCount)), m_residuals(size_t(tree.items().size()), noIndex),
      m_uses(size_t(m_pointCount))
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
    for (int point = 0; point < m_pointCount; ++point) {
        m_uses[point].reserve(size_t(m_popularity[point]));
    }
    for (int reader = 0; reader < byReader.size() && !progress.isCancelled(); ++reader) {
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

std::vector<Parts::Wave> Parts::wavesOf(int firstPart, int count, const Progress& progress) const
{
    std::vector<std::vector<int>> members;
    std::vector<int> firstFreeWave(m_ratingCount);
    for (int member = 0; member < count && !progress.isCancelled(); ++member) {
        int wave = 0;
        for (const Use& use : m_uses[firstPart + member]) {
            wave = std::max(wave, firstFreeWave[use.rating]);
        }
        for (const Use& use : m_uses[firstPart + member]) {
            firstFreeWave[use.rating] = wave + 1;
        }
        members.resize(std::max(members.size(), size_t(wave) + 1));
        members[wave].push_back(member);
    }
    std::vector<Wave> waves;
    waves.reserve(members.size());
    for (const std::vector<int>& some : members) {
        waves.push_back(
            {some, Batches(int(some.size()), [&](int i) { return m_uses[firstPart + some[i]].size(); })});
    }
    return waves;
}

void Parts::setKeep(double keep)
{
    for (int steps = 0; steps < reach; ++steps) {
        m_shares[1][steps] = std::pow(keep, steps);
        m_shares[0][steps] = m_shares[1][steps] * (1 - keep);
    }
}

std::span<Term> Parts::termsOf(int part, const std::vector<double>& errors, const Vector& precisions,
                               Batch& batch) const
{
    const std::vector<Use>& uses = m_uses[part];
    const std::span<Term> terms = batch.terms(uses.size());
    size_t count = 0;
    for (auto use = uses.begin(); use != uses.end();) {
        const int reader = use->reader;
        double squares = 0;
        double error = 0;
        while (use != uses.end() && use->reader == reader) {
            const int rating = use->rating;
            // A story that loops uses a plot point more than once in one rating.
            double share = 0;
            for (; use != uses.end() && use->rating == rating; ++use) {
                share += shareOf(*use);
            }
            squares += share * share;
            error += share * errors[rating];
        }
        terms[count++] = {reader, precisions[reader] * squares, precisions[reader] * error};
    }
    return terms.first(count);
}

std::span<Term> Parts::readersOf(int part, Batch& batch) const
{
    const std::span<Term> terms = batch.terms(m_uses[part].size());
    size_t count = 0;
    for (int last = noIndex; const Use& use : m_uses[part]) {
        count += std::exchange(last, use.reader) == use.reader ? 0 : 1;
        terms[count - 1].row = use.reader;
    }
    return terms.first(count);
}

void Parts::spread(int part, std::span<const Term> terms, std::vector<double>& errors) const
{
    auto term = terms.begin();
    for (const Use& use : m_uses[part]) {
        term += term->row == use.reader ? 0 : 1;
        errors[use.rating] += shareOf(use) * term->moment;
    }
}

} // namespace plotloom::factors
