#pragma once

#include "model/prose/draft.h"
#include "model/prose/lines.h"
#include "model/prose/phrasebook.h"

namespace plotloom::prose {

/// The heading of each section such as "Epilogue" or "Epilogue B" that the text sends the reader to, and
/// those references. One that only gives a title to a numbered section leads there. `numbered` is not empty.
QList<Mark> findNamedSections(const QString& text, const QList<Line>& lines, const QList<Mark>& numbered,
                              const Phrasebook& phrasebook);

} // namespace plotloom::prose
