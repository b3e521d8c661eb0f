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
    QStringView code; // The name of the open element whose content is no text.
    for (auto tag = nextTag(source, 0); tag && !tally.isPastLimit(); tag = nextTag(source, done)) {
        const qsizetype start = std::exchange(done, tag->end);
        if (!code.isEmpty()) {
            code = tag->isEndTag && tag->is(code) ? QStringView() : code;
            continue;
        }
        tallyMarkdown(tally, source.sliced(start, tag->start - start));
        if (tag->isEndTag) {
            continue;
        }
        tally.addHeading(headingLevelOf(*tag));
        if (const QStringView address = tag->valueAfter(u"href="); address.contains(u'#') && tag->is(u"a")) {
            tally.addTarget(address.sliced(address.indexOf(u'#')));
        } else if ((tag->is(u"script") || tag->is(u"style") || tag->is(u"svg")) &&
                   !tag->attributes.endsWith(u'/')) {
            code = tag->name;
        }
    }
    tallyMarkdown(tally, source.sliced(done));
}

} // namespace plotloom
