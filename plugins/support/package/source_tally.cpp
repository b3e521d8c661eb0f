#include "plugins/support/package/source_tally.h"

#include "plugins/support/markup/tag_glance.h"

namespace plotloom {
namespace {

void tallyMarkdown(SectionTally& tally, QStringView text)
{
    tally.addLines(text);
    for (qsizetype at = text.indexOf(u'#'); at >= 0 && !tally.isPastLimit(); at = text.indexOf(u'#', at)) {
        const QStringView before = text.first(at);
        const QStringView rest = text.sliced(at).left(200);
        const qsizetype marks = std::ranges::find_if(rest, [](QChar c) { return c != u'#'; }) - rest.begin();
        if (before.endsWith(u"](")) {
            tally.addTarget(rest.left(rest.indexOf(u')')));
        } else if ((before.isEmpty() || before.endsWith(u'\n')) && rest.sliced(marks).startsWith(u' ')) {
            tally.addHeading(int(marks));
        }
        at += marks;
    }
}

int headingLevelOf(const TagGlance& tag)
{
    return tag.name.size() == 2 && tag.name[0].toLower() == u'h' ? tag.name[1].digitValue() : 0;
}

} // namespace

void tallySource(SectionTally& tally, QStringView source)
{
    qsizetype done = 0;
    bool isInCode = false;
    bool isInPicture = false;
    for (auto tag = nextTag(source, 0); tag && !tally.isPastLimit(); tag = tagAfter(source, *tag)) {
        const qsizetype start = std::exchange(done, tag->end);
        if (!std::exchange(isInCode, tag->opensCode()) && !isInPicture) {
            tallyMarkdown(tally, source.sliced(start, tag->start - start));
        }
        if (tag->is(u"svg")) {
            isInPicture = !tag->isEndTag && !tag->isEmptyElement();
        } else if (tag->is(u"a")) {
            if (const QStringView address = tag->valueAfter(u"href="); address.contains(u'#')) {
                tally.addTarget(address.sliced(address.indexOf(u'#')));
            }
        } else if (!tag->isEndTag) {
            tally.addHeading(headingLevelOf(*tag));
        }
    }
    tallyMarkdown(tally, source.sliced(done));
}

} // namespace plotloom
