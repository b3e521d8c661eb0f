#pragma once

#include <QtGlobal>

#include <random>

namespace plotloom {

using Seed = quint32;

/// Seeded draws that are the same with every standard library.
class Random {
public:
    /// Streams of one seed are independent: give each player or worker its own.
    explicit Random(Seed seed, quint32 stream = 0);

    double uniform(double low = 0, double high = 1);
    double normal(double mean, double deviation);
    bool chance(double probability) { return uniform() < probability; }
    /// One of 0 to count - 1. The count must be positive.
    int below(qsizetype count);

    template <typename List>
    const auto& pick(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    template <typename List>
    void shuffle(List& list)
    {
        for (qsizetype left = std::ssize(list); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace plotloom
