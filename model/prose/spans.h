#pragma once

#include "model/story/book.h"

namespace plotloom::prose {

inline TextSpan between(qsizetype start, qsizetype end)
{
    return {start, end - start};
}

inline QStringView textAt(QStringView text, TextSpan span)
{
    return text.mid(span.start, span.length);
}

inline bool hasLetter(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
}

/// Of items whose spans are in order and apart, the first that shares a character with `span`, or null.
template <typename Item, typename SpanOf = std::identity>
const Item* findOverlap(const QList<Item>& items, TextSpan span, SpanOf spanOf = {})
{
    const auto found = std::ranges::partition_point(
        items, [&](const Item& item) { return std::invoke(spanOf, item).end() <= span.start; });
    return found != items.end() && std::invoke(spanOf, *found).start < span.end() ? &*found : nullptr;
}

inline void overwrite(QString& text, TextSpan span, QChar filler)
{
    std::fill_n(text.begin() + span.start, span.length, filler);
}

} // namespace plotloom::prose
