#pragma once

#include "model/story/shown_text.h"
#include "plugins/support/gamebook/gamebook.h"

namespace plotloom::gamebook {

/// A passage's lines as paragraphs, with its links and mentions as references to the given numbers.
QList<Paragraph> paragraphsOf(const QList<ShownText::Line>& lines, const QHash<QString, int>& numbers,
                              const QString& language);

} // namespace plotloom::gamebook
