#pragma once

#include "model/prose/lines.h"

namespace plotloom::prose {

/// Of the references before the first heading, keeps those that say where to begin. The rest belong to the
/// rules or the contents.
void keepOnlyStarts(Draft& draft);

/// Finds where an appendix or the like follows the last section, and drops the references in it.
void findBackMatter(Draft& draft, const Manuscript& manuscript, const QList<Line>& lines);

/// The opening line, if it stands before `end` and looks like a title.
QString titleOf(const Manuscript& manuscript, const QList<Line>& lines, qsizetype end);

} // namespace plotloom::prose
