#pragma once

#include "model/prose/draft.h"

namespace plotloom::prose {

/// A reference for each instruction such as "Go on to the next page".
QList<Mark> findNextPageReferences(const QString& text, const QList<Mark>& headings,
                                   const Phrasebook& phrasebook);

/// In a book numbered by page, a page that nothing leads to and that follows one without a way on is the
/// rest of that passage. Turns its heading into furniture.
void joinRunOnPages(Draft& draft);

} // namespace plotloom::prose
