#include "model/prose/rising_sequence.h"

#include <QHash>

#include <algorithm>
#include <map>

namespace plotloom::prose {
namespace {

/// A sequence, by its sum and its last step.
struct Tail {
    double sum = 0;
    qsizetype step = -1;
};

/// The best sequences so far by their last number, without any that a lower number matches.
class Frontier {
public:
    Tail bestBelow(int number) const
    {
        const auto above = m_tails.lower_bound(number);
        return above == m_tails.begin() ? Tail() : std::prev(above)->second;
    }

    void offer(int number, Tail tail)
    {
        if (tail.sum <= bestBelow(number + 1).sum) {
            return;
        }
        auto next = std::next(m_tails.insert_or_assign(number, tail).first);
        while (next != m_tails.end() && next->second.sum <= tail.sum) {
            next = m_tails.erase(next);
        }
    }

    Tail best() const { return m_tails.empty() ? Tail() : m_tails.rbegin()->second; }

private:
    std::map<int, Tail> m_tails;
};

} // namespace

QList<qsizetype> bestRisingSequence(const QList<Step>& steps, double skipCost)
{
    Frontier frontier;
    QHash<int, Tail> endingAt;
    QList<qsizetype> previous;
    for (const auto& [number, gain] : steps) {
        Tail skipping = frontier.bestBelow(number);
        skipping.sum -= skipCost;
        const Tail from = std::ranges::max({Tail(), endingAt.value(number - 1), skipping}, {}, &Tail::sum);
        const Tail tail{from.sum + gain, previous.size()};
        previous += from.step;
        if (tail.sum > endingAt.value(number).sum) {
            endingAt[number] = tail;
        }
        frontier.offer(number, tail);
    }
    QList<qsizetype> sequence;
    for (qsizetype step = frontier.best().step; step >= 0; step = previous[step]) {
        sequence.prepend(step);
    }
    return sequence;
}

} // namespace plotloom::prose
