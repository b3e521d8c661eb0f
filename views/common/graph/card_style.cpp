#include "views/common/graph/card_style.h"

#include "model/core/tr.h"

namespace plotloom {
namespace {

QColor heated(const QColor& cold, double heat)
{
    return theme::mix(cold, heat < 0 ? theme::colours().contrast : theme::colours().accent, std::abs(heat));
}

} // namespace

CardStyle::CardStyle(const Book& book, const GraphLook& look)
    : m_book(book), m_look(look), m_start(Tr::tr("Start")), m_end(Tr::tr("End"))
{
}

bool CardStyle::isLit(const Passage& passage) const
{
    const Emphasis emphasis = emphasisOf(passage);
    return m_look.selected.contains(passage.id) || emphasis == Emphasis::Told ||
           emphasis == Emphasis::Planned;
}

Emphasis CardStyle::emphasisOf(const Passage& passage) const
{
    return m_look.passages.value(passage.id, m_look.others);
}

bool CardStyle::hasError(const Passage& passage) const
{
    const auto problem = m_look.problems.find(passage.id);
    return problem != m_look.problems.end() && problem->severity == Severity::Error;
}

std::pair<QString, QColor> CardStyle::badgeOf(const Passage& passage) const
{
    switch (emphasisOf(passage)) {
    case Emphasis::Added:
        return {Tr::tr("Added"), m_colours.good};
    case Emphasis::Removed:
        return {Tr::tr("Removed"), m_colours.error};
    case Emphasis::Changed:
        return {Tr::tr("Changed"), m_colours.contrast};
    default:
        break;
    }
    if (m_book.starts.contains(passage.id)) {
        return {m_start, m_colours.good};
    }
    const bool isEnding = passage.isEnding() && passage.tags.contains(endingTag);
    return isEnding ? std::pair(m_end, m_colours.contrast) : std::pair<QString, QColor>();
}

QColor CardStyle::markOf(const Passage& passage) const
{
    const Emphasis emphasis = emphasisOf(passage);
    if (isLit(passage)) {
        return m_colours.accent;
    }
    if (!m_look.heat.isEmpty() || emphasis == Emphasis::Faded) {
        return {};
    }
    return hasError(passage) ? m_colours.error : badgeOf(passage).second;
}

QColor CardStyle::plainBlock(const Passage& passage) const
{
    if (!m_look.heat.isEmpty()) {
        return heated(m_colours.border, m_look.heat.value(passage.id));
    }
    return emphasisOf(passage) == Emphasis::Faded ? m_colours.border : m_colours.faint;
}

QColor CardStyle::fillOf(const Passage& passage) const
{
    if (emphasisOf(passage) == Emphasis::Told) {
        return m_colours.accent;
    }
    if (!m_look.heat.isEmpty()) {
        return heated(m_colours.surface, m_look.heat.value(passage.id));
    }
    return m_look.selected.contains(passage.id) ? m_colours.accentWash : m_colours.surface;
}

QPen CardStyle::borderOf(const Passage& passage) const
{
    const Emphasis emphasis = emphasisOf(passage);
    if (isLit(passage)) {
        return {m_colours.accent, 2, emphasis == Emphasis::Planned ? Qt::DashLine : Qt::SolidLine};
    }
    if (emphasis >= Emphasis::Added) {
        return {badgeOf(passage).second, 2, emphasis == Emphasis::Removed ? Qt::DashLine : Qt::SolidLine};
    }
    return {hasError(passage) ? m_colours.error : theme::mix(m_colours.border, m_colours.faint, 0.25), 1};
}

} // namespace plotloom
