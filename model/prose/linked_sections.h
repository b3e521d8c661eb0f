#pragma once

#include "model/prose/manuscript.h"

namespace plotloom::prose {

/// Marks the places that hyperlinks lead to as headings, and the hyperlinks as references.
void markLinkedSections(Draft& draft, const Manuscript& manuscript);

} // namespace plotloom::prose
