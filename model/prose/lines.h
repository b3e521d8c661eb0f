#pragma once

#include "model/prose/manuscript.h"

namespace plotloom::prose {

/// A line that is not blank.
struct Line {
    TextSpan span; ///< Without the spaces around it.
    int indent = 0;
    int blanksBefore = 0;
    int page = 0;
};

QList<Line> linesOf(QStringView text, const QList<qsizetype>& pageStarts);

/// How long a full line is, indent included.
qsizetype usualWidth(const QList<Line>& lines);

/// Whether the text stops as a sentence does.
bool isClosed(QStringView text);

/// Whether many lines stop in the middle of a sentence, as when each line of a PDF was made a paragraph.
bool looksWrapped(QStringView text, const QList<Line>& lines);

/// The line ends that only wrap a paragraph. None for a text whose lines are its paragraphs.
QList<qsizetype> findWraps(QStringView text, const QList<Line>& lines);

} // namespace plotloom::prose
