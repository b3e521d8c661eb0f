#pragma once

#include "model/prose/lines.h"

namespace plotloom::prose {

/// Finds where an appendix or the like follows the last section, and drops the references in it.
void findBackMatter(Draft& draft, const Manuscript& manuscript, const QList<Line>& lines);

/// The opening line, if it stands before `end` and looks like a title.
QString titleOf(const Manuscript& manuscript, const QList<Line>& lines, qsizetype end);

} // namespace plotloom::prose
