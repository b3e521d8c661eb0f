#pragma once

#include "model/story/book.h"

namespace plotloom {

/// A [[link]] in Twine's syntax.
struct Link {
    TextSpan whole;
    TextSpan targetSpan;
    QString target;
    QString label;

    bool isExternal() const { return target.contains("://"); }
};

QList<Link> findLinks(const QString& text);

/// One unresolved choice for each different link to a passage.
QList<Choice> choicesFromLinks(const QString& text);

/// The text for a reader whose branch is chosen for them: lines of nothing but links are dropped, and
/// other links become their labels.
QString proseOf(const Passage& passage);

} // namespace plotloom
