#pragma once

#include "model/prose/furniture.h"
#include "model/prose/numerals.h"

namespace plotloom::prose {

/// What the headings of one book have in common.
struct HeadingStyle {
    enum class Position { Left, Centre, Right };

    QString shape;       ///< The heading in lower case with its number as "9", such as "page 9" or "9.".
    bool runsOn = false; ///< Text follows on the same line.
    bool isMarkedUp = false;
    bool isBold = false;
    bool isPageNumber = false;
    Position position = Position::Left;

    QString key() const;
};

/// A line that is a number, or starts with one.
struct HeadingCandidate {
    TextSpan span;
    SectionNumber number;
    HeadingStyle style;
    /// How much the lines around it look like the end of one section and the start of another. Around 0.
    double fit = 0;
    /// It may be the number of a reference that wrapped.
    bool followsCue = false;
};

/// `text` is the manuscript's with its furniture blanked, and `numerals` are those of `text`.
QList<HeadingCandidate> findHeadingCandidates(const Manuscript& manuscript, const QString& text,
                                              const QList<Line>& lines, const Furniture& furniture,
                                              const QList<Numeral>& numerals, const Phrasebook& phrasebook);

} // namespace plotloom::prose
