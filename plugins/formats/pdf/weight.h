#pragma once

#include "plugins/formats/pdf/page_layout.h"

namespace Poppler {
class Page;
}

namespace plotloom::pdf {

/// Sets isBold on the numbers that open rows of text. Poppler's Qt interface names no fonts, so this
/// draws the page and compares the thickness of strokes.
void markBoldNumbers(QList<Row>& rows, const Poppler::Page& page);

} // namespace plotloom::pdf
