#pragma once

#include "model/core/result.h"
#include "model/prose/lines.h"

namespace plotloom::prose {

/// Says why a text is not a book: it is a table or source code, its sections are missing, or nothing leads
/// from one to another.
Failure refusal(const Manuscript& manuscript, const QList<Line>& lines, qsizetype sections);

} // namespace plotloom::prose
