#pragma once

#include "model/prose/lines.h"
#include "model/prose/numerals.h"

namespace plotloom::prose {

/// For sections that references name but the sequence of headings skips: the number where it has slipped
/// into the text, or else the paragraph that most looks like a fresh start after a last choice. Each has a
/// doubt. `text` has the furniture and the headings blanked.
QList<Mark> findLostHeadings(const QString& text, const QList<Mark>& headings, const QList<Numeral>& numerals,
                             const Phrasebook& phrasebook);

} // namespace plotloom::prose
