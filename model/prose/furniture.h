#pragma once

#include "model/prose/lines.h"
#include "model/prose/phrasebook.h"

namespace plotloom::prose {

/// Lines that belong to the page rather than to the story.
struct Furniture {
    QList<TextSpan> pageNumbers; ///< Which may yet turn out to be the headings.
    QList<TextSpan> decoration;  ///< Running headers and footers, and rules.
};

/// Looks for what repeats, or counts up, at the edges of the pages.
Furniture findFurniture(QStringView text, const QList<Line>& lines, const Phrasebook& phrasebook);

} // namespace plotloom::prose
