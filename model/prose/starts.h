#pragma once

#include "model/prose/draft.h"

namespace plotloom::prose {

/// Of the references before the first heading, keeps those that say where to begin. The rest belong to the
/// rules or the contents.
void keepOnlyStarts(Draft& draft);

} // namespace plotloom::prose
