#pragma once

#include <QStringView>

#include <algorithm>
#include <optional>

namespace plotloom {

/// A tag as it stands in its source. For counts over a whole file, where TagScanner's care would cost
/// seconds.
struct TagGlance {
    /// The name of a CDATA section, which has its text in place of attributes.
    static constexpr QStringView characterData = u"<![CDATA[";

    qsizetype start = 0;
    qsizetype end = 0; ///< Past its ">".
    QStringView name;
    QStringView attributes;
    bool isEndTag = false;

    bool is(QStringView wanted) const
    {
        return name.size() == wanted.size() && name.compare(wanted, Qt::CaseInsensitive) == 0;
    }

    /// As in `<title/>`. The slash in `<a href=../>` belongs to the address.
    bool isEmptyElement() const
    {
        const QChar before = attributes.size() > 1 ? attributes.chopped(1).back() : QChar(u' ');
        return !isEndTag && attributes.endsWith(u'/') &&
               (before.isLetterOrNumber() || before.isSpace() || before == u'"' || before == u'\'');
    }

    /// Whether it opens an element in which nothing is a tag or text.
    bool opensCode() const { return !isEndTag && (is(u"script") || is(u"style")) && !isEmptyElement(); }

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

/// The first tag from some offset on, outside comments. It takes a ">" within an attribute for the tag's end.
inline std::optional<TagGlance> nextTag(QStringView source, qsizetype from)
{
    const auto isBracket = [](QChar c) { return c == u'<' || c == u'>'; };
    const auto endsName = [](QChar c) { return c == u'/' || c.isSpace(); };
    for (qsizetype open = source.indexOf(u'<', from); open >= 0; open = source.indexOf(u'<', open + 1)) {
        const QStringView rest = source.sliced(open);
        if (rest.startsWith(u"<!")) {
            const bool isData = rest.startsWith(TagGlance::characterData);
            const qsizetype close =
                rest.indexOf(isData ? u"]]>" : (rest.startsWith(u"<!--") ? u"-->" : u">"));
            if (close < 0) {
                return std::nullopt;
            }
            if (isData) {
                return TagGlance{open, open + close + 3, TagGlance::characterData,
                                 rest.first(close).sliced(TagGlance::characterData.size())};
            }
            open += close;
            continue;
        }
        const bool isEndTag = rest.startsWith(u"</");
        const auto* const name = rest.begin() + (isEndTag ? 2 : 1);
        const auto* const close = std::find_if(name, source.end(), isBracket);
        if (close != source.end() && *close == u'>' && name->unicode() < 128 && name->isLetter()) {
            const auto* const nameEnd = std::find_if(name, close, endsName);
            return TagGlance{open, close + 1 - source.begin(), {name, nameEnd}, {nameEnd, close}, isEndTag};
        }
    }
    return std::nullopt;
}

/// The same for HTML, where what looks like a tag in a script or a style is none.
inline std::optional<TagGlance> tagAfter(QStringView source, const TagGlance& tag)
{
    const qsizetype from = tag.opensCode() ? source.indexOf(tag.is(u"style") ? u"</style" : u"</script",
                                                            tag.end, Qt::CaseInsensitive)
                                           : tag.end;
    return from < 0 ? std::nullopt : nextTag(source, from);
}

} // namespace plotloom
