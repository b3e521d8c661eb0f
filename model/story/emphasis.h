#pragma once

#include "model/story/book.h"

namespace plotloom {

/// Markdown's *emphasis* and **strong emphasis**, with stars or underscores, within one line.
struct Emphasised {
    TextSpan whole;      ///< With its marks.
    qsizetype marks = 1; ///< On each side: 1 for italic, 2 for bold, 3 for both.

    bool isItalic() const { return marks != 2; }
    bool isBold() const { return marks >= 2; }
};

/// In order of their starts. One may lie inside another.
QList<Emphasised> findEmphasis(const QString& text);

struct TextRun {
    QString text;
    bool isItalic = false;
    bool isBold = false;

    bool operator==(const TextRun&) const = default;
};

/// The text as a reader sees it, without the marks.
QList<TextRun> textRuns(const QString& text);

} // namespace plotloom
