#pragma once

#include "model/prose/draft.h"

namespace plotloom::prose {

/// Chooses the start among pages that have no order: the one that a read-me points to, which then becomes
/// a note, or one named "start" or "index", or else the one from which most can be reached.
void chooseLooseStart(Draft& draft);

} // namespace plotloom::prose
