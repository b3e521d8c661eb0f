#include "model/prose/review.h"

namespace plotloom::review {
namespace {

bool opensPassage(const Mark& mark)
{
    return mark.kind == Mark::Kind::Heading && mark.isAccepted;
}

bool overlap(TextSpan a, TextSpan b)
{
    return a.start < b.end() && b.start < a.end();
}

/// Puts a mark in place of whatever else claims its text.
Result<Draft> place(Draft draft, const Mark& mark)
{
    const auto isInTheWay = [&](const Mark& other) { return overlap(other.span, mark.span); };
    if (std::ranges::any_of(draft.marks,
                            [&](const Mark& other) { return isInTheWay(other) && opensPassage(other); })) {
        return failure("on-heading", draft.placeOf(mark.span.start), Tr::tr("A passage already starts here."),
                       Tr::tr("Choose other text, or merge that passage first."));
    }
    draft.marks.removeIf(isInTheWay);
    // A link that was doubted for leading nowhere is settled by its target's arrival.
    for (Mark& other : draft.marks) {
        if (opensPassage(mark) && other.kind == Mark::Kind::Reference && other.isAccepted &&
            other.name == mark.name) {
            other.doubt.clear();
        }
    }
    draft.furniture.removeIf([&](TextSpan span) { return overlap(span, mark.span); });
    const auto startOf = [](const Mark& other) { return other.span.start; };
    draft.marks.insert(std::ranges::lower_bound(draft.marks, mark.span.start, {}, startOf), mark);
    return draft;
}

void insertText(Draft& draft, qsizetype offset, const QString& text)
{
    draft.text.insert(offset, text);
    const auto shift = [&](qsizetype& position) { position += position >= offset ? text.size() : 0; };
    for (Mark& mark : draft.marks) {
        shift(mark.span.start);
    }
    for (TextSpan& span : draft.furniture) {
        shift(span.start);
    }
    for (QList<TextSpan>* spans : {&draft.italic, &draft.bold}) {
        for (TextSpan& span : *spans) {
            span.length += span.start < offset && offset < span.end() ? text.size() : 0;
            shift(span.start);
        }
    }
    for (Origin& origin : draft.origins) {
        shift(origin.offset);
    }
    std::ranges::for_each(draft.wraps, shift);
    // A page or a note that starts at the offset still starts there.
    for (QList<qsizetype>* starts : {&draft.pageStarts, &draft.noteStarts}) {
        std::ranges::for_each(std::ranges::upper_bound(*starts, offset), starts->end(), shift);
    }
}

} // namespace

QList<qsizetype> headings(const Draft& draft)
{
    QList<qsizetype> places;
    for (qsizetype i = 0; i < draft.marks.size(); ++i) {
        if (opensPassage(draft.marks[i])) {
            places += i;
        }
    }
    return places;
}

qsizetype passageAt(const Draft& draft, qsizetype offset)
{
    return std::ranges::count_if(
               draft.marks,
               [&](const Mark& mark) { return opensPassage(mark) && mark.span.start <= offset; }) -
           1;
}

const Mark* markAt(const Draft& draft, qsizetype offset)
{
    const auto mark =
        std::ranges::lower_bound(draft.marks, offset, {}, [](const Mark& other) { return other.span.end(); });
    return mark != draft.marks.end() && mark->span.start <= offset ? &*mark : nullptr;
}

Result<Draft> decide(Draft draft, qsizetype mark, bool isAccepted)
{
    Mark& decided = draft.marks[mark];
    decided.isAccepted = isAccepted;
    decided.doubt.clear();
    if (std::ranges::none_of(std::as_const(draft.marks), opensPassage)) {
        return failure("last-heading", draft.placeOf(decided.span.start), Tr::tr("This is the only passage."),
                       Tr::tr("Start another one first, or cancel the import."));
    }
    if (isAccepted && std::exchange(decided.isUnprinted, false)) {
        const TextSpan number{decided.span.start, decided.name.size()};
        insertText(draft, number.start, decided.name + ' ');
        decided.span = number;
    }
    if (isAccepted) {
        draft.furniture.removeIf([&](TextSpan span) { return overlap(span, decided.span); });
    }
    return draft;
}

Result<Draft> split(Draft draft, qsizetype offset, const QString& name)
{
    for (const Mark& mark : std::as_const(draft.marks)) {
        if (opensPassage(mark) && mark.name == name) {
            return failure("name-taken", draft.placeOf(mark.span.start),
                           Tr::tr("Another passage is already named “%1”.").arg(name),
                           Tr::tr("Choose another name."));
        }
    }
    const Mark* under = markAt(draft, offset);
    if (under && (opensPassage(*under) || draft.text.mid(under->span.start, under->span.length) == name)) {
        return place(draft, {Mark::Kind::Heading, under->span, name});
    }
    // Never in the middle of a word or a mark.
    while (offset > 0 && draft.text.at(offset - 1).isLetterOrNumber()) {
        --offset;
    }
    offset = under ? std::min(offset, under->span.start) : offset;
    const QString following = draft.text.mid(offset, name.size() + 1) + ' ';
    if (!following.startsWith(name) || following[name.size()].isLetterOrNumber()) {
        insertText(draft, offset, name + ' ');
    }
    return place(draft, {Mark::Kind::Heading, {offset, name.size()}, name});
}

Result<Draft> merge(const Draft& draft, qsizetype offset)
{
    const qsizetype passage = passageAt(draft, offset);
    if (passage < 1) {
        return failure("first-passage", draft.placeOf(offset), Tr::tr("There is no passage before this one."),
                       Tr::tr("Click in the later of the two passages."));
    }
    return decide(draft, headings(draft).at(passage), false);
}

Result<Draft> link(Draft draft, TextSpan span, const QString& target)
{
    if (span.length == 0) {
        return failure("nothing-selected", draft.placeOf(span.start), Tr::tr("No text is selected."),
                       Tr::tr("Select the number or the words that should lead somewhere."));
    }
    return place(std::move(draft), {Mark::Kind::Reference, span, target});
}

Result<Draft> unlink(const Draft& draft, qsizetype offset)
{
    const Mark* mark = markAt(draft, offset);
    if (!mark || mark->kind != Mark::Kind::Reference) {
        return failure("nothing-selected", draft.placeOf(offset), Tr::tr("There is no link here."),
                       Tr::tr("Click on an underlined number first."));
    }
    return decide(draft, mark - draft.marks.constData(), false);
}

} // namespace plotloom::review
