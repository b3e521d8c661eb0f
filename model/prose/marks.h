#pragma once

#include "model/prose/draft.h"

namespace plotloom::prose {

/// Adds those of `more` that overlap none of `marks`, and keeps the order.
void mergeMarks(QList<Mark>& marks, const QList<Mark>& more);

QList<Mark> acceptedMarks(const QList<Mark>& marks, Mark::Kind kind);

/// The index of the last heading that starts at or before the offset, or -1 in the front matter.
qsizetype sectionAt(const QList<Mark>& headings, qsizetype offset);

/// The first offset from here on that is not blank.
qsizetype skipSpaces(QStringView text, qsizetype offset);

} // namespace plotloom::prose
