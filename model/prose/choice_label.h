#pragma once

#include "model/prose/passage_text.h"

namespace plotloom::prose {

/// The words that offer one of a passage's references: a hyperlink's own, else those before or after the
/// number in its sentence, else the question before that sentence, else the sentence itself.
QString choiceLabel(const PassageText& passage, qsizetype reference, const QString& target,
                    const Phrasebook& phrasebook);

} // namespace plotloom::prose
