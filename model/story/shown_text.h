#pragma once

#include "model/story/macros.h"

namespace plotloom {

/// A passage as a reader sees it: without its code, and with its links and references set apart.
/// Conditions are not evaluated, so the text of every branch is there.
struct ShownText {
    struct Piece {
        enum class Kind { Words, Link, AutomaticLink, ExternalLink, Mention };

        Kind kind = Kind::Words;
        QString text; ///< Empty for an automatic link.
        QString target;
    };
    using Line = QList<Piece>;

    QList<Line> lines;
    bool hadCode = false;

    /// See proseOf.
    QString prose() const;
};

ShownText shownText(const Passage& passage, Markup markup);

/// Whether the line has links, and no letters outside them.
bool isOnlyLinks(const ShownText::Line& line);

} // namespace plotloom
