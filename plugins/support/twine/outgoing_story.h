#pragma once

#include "plugins/support/twine/story_builder.h"

namespace plotloom::twine {

/// A book in Twine's terms, from which StoryBuilder makes the same book again.
struct OutgoingStory {
    QJsonObject metadata; ///< As in Twee's StoryData.
    /// In the book's order. Every choice is a link in the text.
    QList<Entry> passages;
    QList<Entry> notes;
    Diagnostics losses;
};

OutgoingStory outgoingStory(const Book& book);

} // namespace plotloom::twine
