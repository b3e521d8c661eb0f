#pragma once

#include "model/prose/draft.h"
#include "model/prose/passage_text.h"

namespace plotloom::prose {

/// Puts stars around what the draft emphasises. `flowed` is what reflow() gave for `span`; its mentions move
/// with their words.
PassageText withEmphasis(PassageText flowed, const Draft& draft, TextSpan span);

} // namespace plotloom::prose
