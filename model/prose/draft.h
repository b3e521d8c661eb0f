#pragma once

#include "model/core/diagnostic.h"
#include "model/story/book.h"

#include <memory>

namespace plotloom {

class Phrasebook;

/// A heading or a reference, as the recogniser saw it in a draft's text.
struct Mark {
    enum class Kind { Heading, Reference };

    Kind kind = Kind::Heading;
    /// A heading's whole text, such as "Page 12"; a reference's number or hyperlinked words. Never empty.
    TextSpan span;
    /// The passage that a heading opens, or that a reference leads to.
    QString name;
    /// Marks that are not accepted are candidates, which leave the text as plain text.
    bool isAccepted = true;
    /// Why the author should look at this, translated. Empty where the recogniser is sure.
    QString doubt;
    /// For a heading that the source has lost. Its span is then the first word of its section.
    bool isUnprinted = false;

    bool operator==(const Mark&) const = default;
};

/// Where a draft's text from `offset` on stands in a source whose lines are not the draft's own.
struct Origin {
    qsizetype offset = 0;
    QString path;
    qsizetype line = 1;
};

/// A prose book between reading and importing: its whole text, and marks on it that the author may change.
/// The book follows from these alone, so splitting, merging and relinking are all changes to marks.
struct Draft {
    QString path;
    QString title;
    QString text;
    QList<Mark> marks; ///< In order of position, and never overlapping.
    /// Page numbers, running headers, rules and dividing hyphens, in order. They are kept out of the
    /// passages.
    QList<TextSpan> furniture;
    /// Where each page starts, for sources that have pages. Otherwise places are given as lines.
    QList<qsizetype> pageStarts;
    /// In order. Without any, the text is the source itself.
    QList<Origin> origins;
    /// The passage to start at if the front matter names none. Otherwise it is the first.
    QString start;
    /// The line ends that only wrap a paragraph, in order. Passages have a space for each.
    QList<qsizetype> wraps;
    /// Where text such as an appendix starts, in order. It is a note as far as the next heading.
    QList<qsizetype> noteStarts;
    /// The text that passages emphasise, each in order.
    QList<TextSpan> italic;
    QList<TextSpan> bold;
    /// By which labels and endings are read. Null for the built-in one.
    std::shared_ptr<const Phrasebook> phrasebook;

    /// For messages, such as "book.txt:12" or "book.pdf, page 3".
    QString placeOf(qsizetype offset) const;
    /// One warning for each mark with a doubt.
    Diagnostics doubts() const;
};

/// Each accepted heading opens a passage, in order, and each accepted reference in it is a choice.
/// Text outside all passages becomes notes, and references before the first heading give the starts.
/// A heading stays in its passage's text unless it is only a number or the name. Of passages with one name
/// the first keeps it, and the others get a suffix.
Book buildBook(const Draft& draft);

} // namespace plotloom
