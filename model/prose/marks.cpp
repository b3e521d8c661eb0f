#include "model/prose/marks.h"

#include "model/prose/spans.h"

namespace plotloom::prose {
namespace {

qsizetype startOf(const Mark& mark)
{
    return mark.span.start;
}

} // namespace

void mergeMarks(QList<Mark>& marks, const QList<Mark>& more)
{
    QList<Mark> fitting;
    std::ranges::copy_if(more, std::back_inserter(fitting),
                         [&](const Mark& mark) { return !findOverlap(marks, mark.span, &Mark::span); });
    marks += fitting;
    std::ranges::stable_sort(marks, {}, startOf);
}

QList<Mark> acceptedMarks(const QList<Mark>& marks, Mark::Kind kind)
{
    QList<Mark> accepted;
    std::ranges::copy_if(marks, std::back_inserter(accepted),
                         [&](const Mark& mark) { return mark.isAccepted && mark.kind == kind; });
    return accepted;
}

qsizetype sectionAt(const QList<Mark>& headings, qsizetype offset)
{
    return std::ranges::upper_bound(headings, offset, {}, startOf) - headings.begin() - 1;
}

qsizetype skipSpaces(QStringView text, qsizetype offset)
{
    while (offset < text.size() && text[offset].isSpace()) {
        ++offset;
    }
    return offset;
}

} // namespace plotloom::prose
