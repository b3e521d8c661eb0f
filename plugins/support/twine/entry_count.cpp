#include "plugins/support/twine/entry_count.h"

#include "model/story/passage_limit.h"

namespace plotloom::twine {
namespace {

/// True of every header whose entry is kept apart from the story, and of a few others.
bool mayBeNote(QStringView header)
{
    const std::array<QStringView, 5> signs{u"Story", u"script", u"stylesheet", u"Twine.", u"plotloom-"};
    return std::ranges::any_of(signs, [&](QStringView sign) { return header.contains(sign); });
}

} // namespace

bool hasTooManyPassages(const QList<QStringView>& files, QStringView opening, QChar closing)
{
    constexpr qsizetype longestHeader = 1000;
    qsizetype entries = 0;
    qsizetype passages = 0;
    for (const QStringView text : files) {
        // The first line has no line end before it.
        for (qsizetype at = text.startsWith(opening.trimmed()) ? 0 : text.indexOf(opening); at >= 0;
             at = text.indexOf(opening, at + 1)) {
            const QStringView rest = text.sliced(at + 1).left(longestHeader);
            passages += mayBeNote(rest.left(rest.indexOf(closing))) ? 0 : 1;
            if (isPastPassageLimit(++entries, passages)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace plotloom::twine
