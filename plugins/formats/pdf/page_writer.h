#pragma once

#include "model/prose/manuscript.h"
#include "plugins/formats/pdf/page_layout.h"

namespace plotloom::pdf {

/// Where a link leads, in points from the top left of a page that is counted from 0.
struct Destination {
    int page = 0;
    QPointF point;
};

/// Writes the rows of each page as lines, with their indents and gaps as spaces and blank lines.
/// Word::link is an index in `destinations`. At least one page must have a row.
Manuscript manuscriptOf(const QString& path, const QList<QList<Row>>& pages,
                        const QList<Destination>& destinations);

} // namespace plotloom::pdf
