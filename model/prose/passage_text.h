#pragma once

#include "model/prose/draft.h"

namespace plotloom::prose {

/// A stretch of a draft as it reads without its layout.
struct PassageText {
    QString text;
    QList<TextSpan> mentions; ///< Where each of the given references now stands.
};

/// Drops furniture, joins wrapped lines and evens out spaces. `references` are in order and within `span`.
PassageText reflow(const Draft& draft, TextSpan span, const QList<TextSpan>& references);

/// Whether the text closes with words such as "The End" or "you are dead".
bool readsAsEnding(QStringView text, const Phrasebook& phrasebook);

} // namespace plotloom::prose
