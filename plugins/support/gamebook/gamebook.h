#pragma once

#include "model/core/settings.h"
#include "model/story/book.h"

namespace plotloom::gamebook {

/// Plain text, or a reference.
struct Run {
    QString text;
    int section = 0; ///< Where a reference leads.
    bool isItalic = false;
    bool isBold = false;
    bool isMark = false; ///< The stars or underscores of emphasis, which only Markdown writes.
};

/// Its runs may hold single line breaks.
using Paragraph = QList<Run>;

struct Section {
    int number = 0;
    QList<Paragraph> paragraphs;
};

/// Front or back matter.
struct Matter {
    QString heading; ///< May be empty.
    QList<Paragraph> paragraphs;
};

/// A book as it is printed, for any format to lay out.
struct Gamebook {
    QString title;
    QString language; ///< The setting of that name, else the book's. Words that are added are in it.
    QList<Matter> front;
    QList<Section> sections; ///< In order of number.
    QList<Matter> back;
    Diagnostics losses;
};

/// Numbers the passages (see numberPassages) and turns every choice into a reference to a number.
Gamebook compose(const Book& book, const Settings& settings);

} // namespace plotloom::gamebook
