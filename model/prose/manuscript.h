#pragma once

#include "model/prose/draft.h"

namespace plotloom {

/// What a reader of any prose format supplies: the text, and hints from its layout and markup.
/// Every list is in order of position, and the spans of one list never overlap.
struct Manuscript {
    struct Heading {
        TextSpan span;
        int level = 1;
    };

    struct Hyperlink {
        TextSpan span;
        QString target; ///< The id of an anchor, which may not exist.
    };

    struct Anchor {
        QString id;
        qsizetype offset = 0;
    };

    /// One of the files that a book consists of.
    struct Part {
        QString name;
        qsizetype start = 0;
    };

    QString path;
    QString title;
    QString text;
    /// Whether lines may have been broken to fit a page, rather than by the author.
    bool mayBeWrapped = false;
    /// Whether places are best given as pages, rather than as lines.
    bool isPaged = false;
    /// Whether the parts are pages in no order, as in a folder. Each then starts with its name on a line.
    bool hasLooseParts = false;
    /// Whether passages keep bold and italic type, as Markdown's stars. Otherwise it is only a hint.
    bool keepsEmphasis = false;
    QList<qsizetype> pageStarts;
    QList<qsizetype> wraps;  ///< Line ends that are known to be mere wrapping.
    QList<Heading> headings; ///< What the markup calls a heading.
    QList<TextSpan> bold;    ///< Or larger than the text around it.
    QList<TextSpan> italic;
    QList<TextSpan> centred;
    QList<Hyperlink> hyperlinks; ///< Those within the book.
    QList<Anchor> anchors;
    QList<Part> parts;
    QList<Origin> origins;
};

} // namespace plotloom
