#pragma once

#include "model/core/progress.h"
#include "model/prose/draft.h"
#include "model/prose/heading_candidates.h"

namespace plotloom::prose {

struct Headings {
    QList<Mark> marks; ///< In order. Those that are not accepted have a doubt.
    /// Numbers on lines of their own that count up beside the headings.
    QList<TextSpan> pageNumbers;
    bool arePages = false;
    bool areMarkedUp = false;
};

/// The rising sequence of candidates in one style, or a few, that best explains the book's references.
Headings chooseHeadings(QList<HeadingCandidate> candidates, const QList<Numeral>& numerals,
                        Progress& progress);

} // namespace plotloom::prose
