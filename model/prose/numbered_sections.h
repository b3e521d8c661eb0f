#pragma once

#include "model/core/progress.h"
#include "model/prose/furniture.h"

namespace plotloom::prose {

/// Marks a draft's numbered headings and the references to them, and sets its furniture.
void markNumberedSections(Draft& draft, const Manuscript& manuscript, const QList<Line>& lines,
                          Progress& progress);

} // namespace plotloom::prose
