#pragma once

#include "model/project/project.h"

namespace plotloom {

/// Gives times to a log that has none: each player's turns follow all that the player has in the earlier
/// batches. A log that is mostly one of those over again gets that one's times instead, so that its rows are
/// known as repeats, unless it `isKnownToBeNew`.
void numberTurns(PlayLog& log, const QList<PlayBatch>& earlier, bool isKnownToBeNew);

} // namespace plotloom
