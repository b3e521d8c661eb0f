#pragma once

#include "model/prose/heading_candidates.h"

namespace plotloom::prose {

/// The page numbers of a text that does not say where its pages end: candidates that count up beside the
/// headings. Both are given as indices, in order.
QList<qsizetype> strayPageNumbers(const QList<HeadingCandidate>& candidates,
                                  const QList<qsizetype>& headings);

} // namespace plotloom::prose
