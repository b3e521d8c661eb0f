#pragma once

#include "model/drama/ratings.h"
#include "model/mission/plays.h"

#include <array>

namespace plotloom::test {

/// Each large job is also measured at a tenth of its size.
inline constexpr std::array benchmarkRows{500'000, 5'000'000};

struct SplitRatings {
    RatingSet training;
    RatingSet test; ///< With the same players and items.
};

/// Ratings on distinct, uniformly drawn cells, 50 for each player and 500 for each item, and a twentieth more
/// for testing. Each is 3 + p · q + N(0, 0.5), with 16 factors from N(0, 0.5). Names are numbers.
SplitRatings largeRatings(int rows);

/// 200 turns for each player and 1,000 for each task, half a minute apart, won or lost.
PlayLog largePlays(int rows);

} // namespace plotloom::test
