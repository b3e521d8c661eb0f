#pragma once

#include <QStringView>

#include <algorithm>
#include <optional>

namespace plotloom {

/// A tag as it stands in its source. For counts over a whole file, where TagScanner's care would cost
/// seconds.
struct TagGlance {
    qsizetype start = 0;
    qsizetype end = 0; ///< Past its ">".
    QStringView name;
    QStringView attributes;
    bool isEndTag = false;

    bool is(QStringView wanted) const
    {
        return name.size() == wanted.size() && name.compare(wanted, Qt::CaseInsensitive) == 0;
    }

    /// What follows a start such as `href=`, without its quotation marks.
    QStringView valueAfter(QStringView key) const
    {
        const qsizetype found = attributes.indexOf(key);
        const QStringView rest = found < 0 ? QStringView() : attributes.sliced(found + key.size());
        const bool isQuoted = rest.startsWith(u'"') || rest.startsWith(u'\'');
        const QStringView value = isQuoted ? rest.sliced(1) : rest;
        return value.left(value.indexOf(isQuoted ? rest.front() : QChar(u' ')));
    }
};

/// The first tag from some offset on. It knows nothing of comments, scripts or a ">" within an attribute.
inline std::optional<TagGlance> nextTag(QStringView source, qsizetype from)
{
    const auto isBracket = [](QChar c) { return c == u'<' || c == u'>'; };
    const auto endsName = [](QChar c) { return c == u'/' || c.isSpace(); };
    for (qsizetype open = source.indexOf(u'<', from); open >= 0; open = source.indexOf(u'<', open + 1)) {
        const bool isEndTag = source.sliced(open).startsWith(u"</");
        const auto* const name = source.begin() + open + (isEndTag ? 2 : 1);
        const auto* const close = std::find_if(name, source.end(), isBracket);
        if (close != source.end() && *close == u'>' && name->unicode() < 128 && name->isLetter()) {
            const auto* const nameEnd = std::find_if(name, close, endsName);
            return TagGlance{open, close + 1 - source.begin(), {name, nameEnd}, {nameEnd, close}, isEndTag};
        }
    }
    return std::nullopt;
}

} // namespace plotloom
