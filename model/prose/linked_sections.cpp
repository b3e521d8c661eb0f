#include "model/prose/linked_sections.h"

#include "model/core/tr.h"
#include "model/core/unique_names.h"
#include "model/prose/lines.h"
#include "model/prose/marks.h"
#include "model/prose/spans.h"

#include <span>

namespace plotloom::prose {
namespace {

using Hyperlink = Manuscript::Hyperlink;

constexpr qsizetype longestLinkedTitle = 50;

/// Where a passage could start: a part, a heading or the target of a link.
struct Place {
    qsizetype offset = 0;
    const Manuscript::Heading* heading = nullptr;
    QString id;
    bool isPart = false;
    bool isTarget = false;
    qsizetype links = 0; ///< From here to the next place.

    int level() const { return isPart || !heading ? 0 : heading->level; }
};

QHash<QString, qsizetype> offsetsOfAnchors(const Manuscript& manuscript)
{
    QHash<QString, qsizetype> offsets;
    qsizetype offset = 0;
    for (const auto& anchor : manuscript.anchors) {
        offset = skipSpaces(manuscript.text, std::max(offset, anchor.offset));
        const auto* heading =
            findOverlap(manuscript.headings, {anchor.offset, 1}, &Manuscript::Heading::span);
        if (offset < manuscript.text.size() && !offsets.contains(anchor.id)) {
            offsets[anchor.id] = heading ? heading->span.start : offset;
        }
    }
    return offsets;
}

/// Without a table of contents: links at the front, one after another, to nearly every place.
QList<Hyperlink> storyLinks(const Manuscript& manuscript, const QHash<QString, qsizetype>& offsets)
{
    constexpr qsizetype fewestEntries = 6;
    qsizetype firstTarget = manuscript.text.size();
    QSet<qsizetype> targets;
    for (const Hyperlink& link : manuscript.hyperlinks) {
        if (const qsizetype target = offsets.value(link.target, -1);
            target > manuscript.hyperlinks.first().span.start) {
            targets += target;
            firstTarget = std::min(firstTarget, target);
        }
    }
    const auto atFront = std::ranges::count_if(
        manuscript.hyperlinks, [&](const Hyperlink& link) { return link.span.start < firstTarget; });
    const bool isContents = (atFront >= fewestEntries || atFront < manuscript.hyperlinks.size()) &&
                            atFront > 3 && atFront >= targets.size();
    return manuscript.hyperlinks.sliced(isContents ? atFront : 0);
}

QList<Place> placesOf(const Manuscript& manuscript, const QList<Hyperlink>& links,
                      const QHash<QString, qsizetype>& offsets)
{
    QMap<qsizetype, Place> places;
    places[skipSpaces(manuscript.text, 0)];
    for (const auto& part : manuscript.parts) {
        Place& place = places[skipSpaces(manuscript.text, part.start)];
        place.id = part.name;
        place.isPart = true;
    }
    for (const auto& heading : manuscript.headings) {
        places[heading.span.start].heading = &heading;
    }
    for (const Hyperlink& link : links) {
        if (offsets.contains(link.target)) {
            Place& place = places[offsets[link.target]];
            place.id = place.id.isEmpty() ? link.target.section('#', -1) : place.id;
            place.isTarget = true;
        }
    }
    // Nothing need lead to the start, but it may have an anchor like the rest.
    const auto firstLink = std::ranges::upper_bound(manuscript.anchors, links.first().span.start, {},
                                                    &Manuscript::Anchor::offset);
    if (firstLink != manuscript.anchors.begin() && manuscript.headings.isEmpty() &&
        manuscript.parts.isEmpty()) {
        const QString& id = std::prev(firstLink)->id;
        const qsizetype offset = offsets.value(id, links.first().span.start);
        if (offset < links.first().span.start && !places.value(offset).isTarget) {
            places[offset].id = id.section('#', -1);
        }
    }
    for (const Hyperlink& link : links) {
        ++std::prev(places.upperBound(link.span.start))->links;
    }
    places.remove(manuscript.text.size());
    for (auto [offset, place] : places.asKeyValueRange()) {
        place.offset = offset;
    }
    return places.values();
}

/// The book's title with a link such as "Begin", above the first of the passages.
bool isTitlePage(const Place& place, const Place& next)
{
    return place.links == 1 && place.heading && next.heading && next.isTarget &&
           place.heading->level < next.heading->level;
}

/// The places that open passages. One that nothing leads to does so only if it is the start, or if it is a
/// peer of the passage before it and that passage has already offered its choices.
QList<Place> openingPlaces(const QList<Place>& places, Draft& draft)
{
    qsizetype last = places.size() - 1;
    while (last >= 0 && !places[last].isTarget && places[last].links == 0) {
        --last;
    }
    QList<Place> openings;
    bool hasChoices = false;
    for (qsizetype i = 0; i < places.size(); ++i) {
        const Place& place = places[i];
        const int level = openings.isEmpty() ? 0 : openings.last().level();
        const bool isPeer = !openings.isEmpty() && place.level() <= level;
        if (i > last && isPeer) {
            draft.noteStarts += place.offset;
            break;
        }
        if (place.isTarget || (isPeer && hasChoices)) {
            openings += place;
            hasChoices = false;
        } else if (openings.isEmpty() && place.links > 0 && !isTitlePage(place, places.value(i + 1))) {
            // In a book of parts, the start is the whole of its part.
            const auto before = std::span(places).first(i + 1);
            const auto part = std::find_if(before.rbegin(), before.rend(), std::mem_fn(&Place::isPart));
            openings += part == before.rend() ? place : *part;
        }
        hasChoices = hasChoices || place.links > 0;
    }
    return openings;
}

/// The heading, or a short line of its own that serves as one.
std::optional<TextSpan> titleAt(const Place& place, const Manuscript& manuscript)
{
    if (place.heading) {
        return place.heading->span;
    }
    const QStringView opening = QStringView(manuscript.text).sliced(place.offset).left(longestLinkedTitle);
    const QStringView line = opening.left(opening.indexOf('\n')).trimmed();
    const TextSpan span{place.offset, line.size()};
    const bool isSetOff =
        manuscript.isPaged || findOverlap(manuscript.bold, span) || findOverlap(manuscript.centred, span);
    return isSetOff && opening.contains('\n') && !isClosed(line) &&
                   !findOverlap(manuscript.hyperlinks, span, &Hyperlink::span)
               ? std::optional(span)
               : std::nullopt;
}

/// The title, or else a word that is not part of a link.
TextSpan spanOf(const Place& place, const Manuscript& manuscript)
{
    const QStringView opening = QStringView(manuscript.text).sliced(place.offset).left(40);
    const qsizetype word =
        std::ranges::find_if(opening, [](QChar c) { return c.isSpace(); }) - opening.begin();
    const TextSpan span = titleAt(place, manuscript).value_or(TextSpan{place.offset, word});
    const Hyperlink* link = findOverlap(manuscript.hyperlinks, span, &Hyperlink::span);
    if (link && link->span.start > span.start) {
        return between(span.start, link->span.start);
    }
    return link && span.start > 0 && manuscript.text[span.start - 1].isSpace() ? TextSpan{span.start - 1, 1}
                                                                               : span;
}

/// Named by their headings where those tell them apart, and otherwise by their files and anchors.
QList<Mark> headingsOf(const QList<Place>& openings, const Manuscript& manuscript)
{
    const auto titleOf = [&](const Place& place) {
        return textAt(manuscript.text, titleAt(place, manuscript).value_or(TextSpan()))
            .toString()
            .simplified();
    };
    QSet<QString> titles;
    bool areDistinct = true;
    for (const Place& place : openings) {
        areDistinct = areDistinct && (titleOf(place).isEmpty() || !titles.contains(titleOf(place)));
        titles += titleOf(place);
    }
    QList<Mark> headings;
    UniqueNames names;
    for (const Place& place : openings) {
        // The anchors of a paged document are mere positions.
        const bool goesByTitle = !titleOf(place).isEmpty() && (areDistinct || manuscript.isPaged);
        QString name = goesByTitle || place.id.isEmpty() ? titleOf(place) : place.id;
        name = names.take(name.isEmpty() ? "Start" : name);
        TextSpan span = spanOf(place, manuscript);
        if (!headings.isEmpty() && headings.last().span.end() > span.start) {
            headings.last().span = between(headings.last().span.start, span.start);
        }
        headings += {.span = span, .name = name};
    }
    headings.removeIf([](const Mark& heading) { return heading.span.length <= 0; });
    return headings;
}

} // namespace

void markLinkedSections(Draft& draft, const Manuscript& manuscript)
{
    const QHash<QString, qsizetype> offsets = offsetsOfAnchors(manuscript);
    const QList<Hyperlink> links =
        manuscript.hasLooseParts ? manuscript.hyperlinks : storyLinks(manuscript, offsets);
    if (std::ranges::none_of(links, [&](const Hyperlink& link) { return offsets.contains(link.target); })) {
        return;
    }
    if (manuscript.hasLooseParts) {
        for (const auto& part : manuscript.parts) {
            draft.marks += {.span = {part.start, part.name.size()}, .name = part.name};
        }
    } else {
        draft.marks = headingsOf(openingPlaces(placesOf(manuscript, links, offsets), draft), manuscript);
    }
    QList<Mark> references;
    for (const Hyperlink& link : links) {
        const qsizetype section = sectionAt(draft.marks, offsets.value(link.target, -1));
        if (section >= 0) {
            references += {Mark::Kind::Reference, link.span, draft.marks[section].name};
        } else {
            const QString name = link.target.startsWith('#') ? link.target.sliced(1) : link.target;
            references += {Mark::Kind::Reference, link.span, name, true,
                           Tr::tr("The book has no page or anchor “%1”.").arg(excerpt(name))};
        }
    }
    mergeMarks(draft.marks, references);
}

} // namespace plotloom::prose
