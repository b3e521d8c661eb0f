#include "model/prose/starts.h"

#include "model/core/tr.h"
#include "model/prose/marks.h"
#include "model/prose/phrasebook.h"

namespace plotloom::prose {
namespace {

using List = Phrasebook::List;
using Links = QMultiHash<QString, QString>;

constexpr qsizetype nearby = 400;
constexpr qsizetype mostStarts = 8;

QStringList sentenceBefore(const Draft& draft, const Mark& reference)
{
    const QStringView before = QStringView(draft.text).first(reference.span.start).right(200);
    return Phrasebook::wordsOf(
        before.sliced(std::max(before.lastIndexOf('.'), before.lastIndexOf(u"\n\n")) + 1));
}

/// As in "If the golem wins, turn to 39".
bool isConditional(const Draft& draft, const Mark& reference)
{
    return draft.phrasebook->has(List::Conditions, sentenceBefore(draft, reference).value(0));
}

/// As in "To begin, turn to 17" or "Turn to 17 to begin".
bool saysToBegin(const Draft& draft, const Mark& reference)
{
    const QStringList after = Phrasebook::wordsOf(
        draft.text.mid(reference.span.end(), 30).section('.', 0, 0).section("\n\n", 0, 0));
    return std::ranges::any_of(
        sentenceBefore(draft, reference).mid(0, 3) + (after.size() == 2 ? after : QStringList()),
        [&](const QString& word) { return draft.phrasebook->has(List::Beginnings, word); });
}

qsizetype reachOf(const QString& start, const Links& links)
{
    QSet<QString> reached{start};
    for (QStringList waiting{start}; !waiting.isEmpty();) {
        for (const QString& next : links.values(waiting.takeLast())) {
            if (!reached.contains(next)) {
                reached += next;
                waiting += next;
            }
        }
    }
    return reached.size();
}

/// Which of the last references of the front matter are starts, where no words say so.
QList<Mark> likelyStarts(QList<Mark> front, const Draft& draft, const Mark& first, const Links& links)
{
    const bool namesFirst = std::ranges::count(front, first.name, &Mark::name) > 0;
    const bool closesFront = first.span.start - front.last().span.end() < nearby;
    const bool isRule = front.size() == 1 && !namesFirst && isConditional(draft, front.first());
    if (isRule || front.size() > mostStarts ||
        !(namesFirst || closesFront || links.values().contains(first.name))) {
        return {};
    }
    const qsizetype usualReach = reachOf(first.name, links);
    for (Mark& mark : front) {
        // Rules send the reader to a late section, as in "when your time is up, turn to 20".
        const qsizetype reach = reachOf(mark.name, links);
        // Further up it is rather an example, unless there is no other way to its section.
        mark.isAccepted = namesFirst || closesFront
                              ? reach * 3 >= usualReach
                              : reach > usualReach && !links.values().contains(mark.name);
        if (!mark.isAccepted || (front.size() > 1 && mark.name != first.name)) {
            mark.doubt = Tr::tr("The book may or may not start at %1.").arg(mark.name);
        }
    }
    return front;
}

} // namespace

void keepOnlyStarts(Draft& draft)
{
    const QList<Mark> headings = acceptedMarks(draft.marks, Mark::Kind::Heading);
    const Mark& first = headings.first();
    QList<Mark> front;
    Links links;
    for (const Mark& reference : acceptedMarks(draft.marks, Mark::Kind::Reference)) {
        if (reference.span.start > first.span.start) {
            links.insert(headings[sectionAt(headings, reference.span.start)].name, reference.name);
        } else if (reference.doubt.isEmpty()) {
            if (!front.isEmpty() && reference.span.start - front.last().span.end() > nearby) {
                front.clear();
            }
            front += reference;
        }
    }
    const auto opener =
        std::ranges::find_if(front, [&](const Mark& mark) { return saysToBegin(draft, mark); });
    if (opener != front.end()) {
        front.remove(0, opener - front.begin());
    } else if (!front.isEmpty()) {
        front = likelyStarts(front, draft, first, links);
    }
    draft.marks.removeIf([&](const Mark& mark) {
        return mark.kind == Mark::Kind::Reference && mark.span.start < first.span.start;
    });
    mergeMarks(draft.marks, front);
}

} // namespace plotloom::prose
