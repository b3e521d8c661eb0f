#include "model/core/random.h"

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>

namespace plotloom {

Random::Random(Seed seed, quint32 stream)
{
    std::seed_seq sequence{seed, stream};
    m_engine.seed(sequence);
}

double Random::uniform(double low, double high)
{
    return low + (high - low) * boost::random::uniform_01<double>()(m_engine);
}

double Random::normal(double mean, double deviation)
{
    return boost::random::normal_distribution<double>(mean, deviation)(m_engine);
}

int Random::below(qsizetype count)
{
    return boost::random::uniform_int_distribution<int>(0, int(count) - 1)(m_engine);
}

} // namespace plotloom
