#include "model/prose/draft.h"

#include "model/core/tr.h"

namespace plotloom {
namespace {

/// Finds places for rising offsets, counting each line only once.
class Locator {
public:
    explicit Locator(const Draft& draft) : m_draft(draft), m_known{.path = draft.path} {}

    QString placeOf(qsizetype offset)
    {
        if (const auto& pages = m_draft.pageStarts; !pages.isEmpty()) {
            const qsizetype page = std::ranges::upper_bound(pages, offset) - pages.begin();
            return Tr::tr("%1, page %2").arg(m_draft.path, QString::number(std::max(page, qsizetype(1))));
        }
        const auto next = std::ranges::upper_bound(m_draft.origins, offset, {}, &Origin::offset);
        if (next != m_draft.origins.begin() && std::prev(next)->offset >= m_known.offset) {
            m_known = *std::prev(next);
        }
        m_known.line += QStringView(m_draft.text).mid(m_known.offset, offset - m_known.offset).count('\n');
        m_known.offset = offset;
        return plotloom::placeOf(m_known.path, m_known.line);
    }

private:
    const Draft& m_draft;
    Origin m_known;
};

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
    return Locator(*this).placeOf(offset);
}

Diagnostics Draft::doubts() const
{
    Diagnostics found;
    Locator locator(*this);
    for (const Mark& mark : marks) {
        if (!mark.doubt.isEmpty()) {
            found += warning(mark.kind == Mark::Kind::Heading ? "doubtful-heading" : "doubtful-link",
                             locator.placeOf(mark.span.start), mark.doubt, outcomeOf(mark));
        }
    }
    return found;
}

} // namespace plotloom
