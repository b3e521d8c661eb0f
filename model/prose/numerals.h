#pragma once

#include "model/prose/wording.h"
#include "model/story/book.h"

namespace plotloom::prose {

/// A section's number as it is printed: "12", "012", "12a" or "H-12".
struct SectionNumber {
    QString series;
    int value = 0;
    QString suffix;

    QString name() const { return series + QString::number(value) + suffix; }
};

/// A number in the text, with what stands around it.
struct Numeral {
    TextSpan span;
    SectionNumber number;
    Lead lead;
    Sequel sequel = Sequel::Stop;
    bool followsUnit = false; ///< "STAMINA 9"
    bool isBracketed = false; ///< "(31)"
    bool endsRow = false;     ///< After a wide gap or a row of dots, at the end of its line or its cell.

    bool isPlainReference() const { return lead.cue == Cue::Phrase && sequel != Sequel::Unit; }
};

/// Every number that could name a section. Sums, ranges, times, decimals and the like are passed over.
QList<Numeral> findNumerals(const QString& text, const Phrasebook& phrasebook);

/// Those that plainly name a section, as in "turn to 12" or "section 12", for text that has no links to go
/// by.
QList<Numeral> findPlainReferences(const QString& text);

} // namespace plotloom::prose
