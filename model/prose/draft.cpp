#include "model/prose/draft.h"

#include "model/core/tr.h"

namespace plotloom {
namespace {

QString placeOnPage(const Draft& draft, qsizetype offset)
{
    const qsizetype page = std::ranges::upper_bound(draft.pageStarts, offset) - draft.pageStarts.begin();
    return Tr::tr("%1, page %2").arg(draft.path, QString::number(std::max(page, qsizetype(1))));
}

QString outcomeOf(const Mark& mark)
{
    if (mark.kind == Mark::Kind::Heading) {
        return mark.isAccepted ? Tr::tr("It was taken as the start of passage %1.").arg(mark.name)
                               : Tr::tr("It was not taken as the start of passage %1.").arg(mark.name);
    }
    return mark.isAccepted ? Tr::tr("It was taken as a link to %1.").arg(mark.name)
                           : Tr::tr("It was not taken as a link to %1.").arg(mark.name);
}

} // namespace

QString Draft::placeOf(qsizetype offset) const
{
    return pageStarts.isEmpty() ? plotloom::placeOf(path, QStringView(text).left(offset).count('\n') + 1)
                                : placeOnPage(*this, offset);
}

Diagnostics Draft::doubts() const
{
    Diagnostics found;
    qsizetype line = 1;
    qsizetype counted = 0;
    for (const Mark& mark : marks) {
        if (mark.doubt.isEmpty()) {
            continue;
        }
        line += QStringView(text).mid(counted, mark.span.start - counted).count('\n');
        counted = mark.span.start;
        found += warning(mark.kind == Mark::Kind::Heading ? "doubtful-heading" : "doubtful-link",
                         pageStarts.isEmpty() ? plotloom::placeOf(path, line) : placeOnPage(*this, counted),
                         mark.doubt, outcomeOf(mark));
    }
    return found;
}

} // namespace plotloom
