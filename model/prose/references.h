#pragma once

#include "model/prose/draft.h"
#include "model/prose/manuscript.h"
#include "model/prose/numerals.h"

namespace plotloom::prose {

/// Judges each number by its wording, and each wording by the numbers that the book uses it with: those of
/// references spread over the sections and reach ones that nothing else does, while quantities are small
/// and repeat. `headings` are the accepted ones, and `hyperlinks` the references known from markup, which
/// are not given again.
QList<Mark> findReferences(const Manuscript& manuscript, const QList<Numeral>& numerals,
                           const QList<Mark>& headings, const QList<Mark>& hyperlinks);

} // namespace plotloom::prose
