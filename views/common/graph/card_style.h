#pragma once

#include "views/common/graph/graph_look.h"
#include "views/common/theme.h"

#include <QPen>

namespace plotloom {

/// Which colours and which badge a passage's card has.
class CardStyle {
public:
    CardStyle(const Book& book, const GraphLook& look);

    Emphasis emphasisOf(const Passage& passage) const;
    /// The word on the badge, and its colour. Empty for none.
    std::pair<QString, QColor> badgeOf(const Passage& passage) const;
    QColor fillOf(const Passage& passage) const;
    QPen borderOf(const Passage& passage) const;

    /// For a block, which stands for a card from far away. Invalid for one that has nothing to stand out by.
    QColor markOf(const Passage& passage) const;
    QColor plainBlock(const Passage& passage) const;

private:
    bool isLit(const Passage& passage) const;
    bool hasError(const Passage& passage) const;

    const Book& m_book;
    const GraphLook& m_look;
    const theme::Colours& m_colours = theme::colours();
    QString m_start;
    QString m_end;
};

} // namespace plotloom
