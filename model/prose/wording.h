#pragma once

#include "model/prose/phrasebook.h"

namespace plotloom::prose {

/// What the words before a number say of it, from least to most telling.
enum class Cue {
    None,
    Noun,        ///< "on page 25"
    Conjunction, ///< "or 236"
    Preposition, ///< "east to 9"
    Likely,      ///< "see 4", "go to the old mill at 2"
    Phrase,      ///< "turn to 12"
};

struct Lead {
    Cue cue = Cue::None;
    QString word;        ///< The nearest one, in lower case.
    qsizetype start = 0; ///< Of the words that do nothing but point to the number.
};

/// What follows a number.
enum class Sequel { Stop, Condition, Joiner, Verb, Word, Unit };

Lead leadOf(QStringView text, qsizetype numberStart, const Phrasebook& phrasebook);
Sequel sequelOf(QStringView text, qsizetype numberEnd, const Phrasebook& phrasebook);

} // namespace plotloom::prose
