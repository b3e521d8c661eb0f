#pragma once

#include "views/common/studio.h"

namespace plotloom {

/// Says which ratings are affected when an edit takes a way out of a rated book.
class RatingsWatch : public QObject {
public:
    explicit RatingsWatch(Studio& studio);

private:
    void look();

    Studio& m_studio;
    Preview m_counting;
    QList<Book> m_reported; ///< The books as they were at the last look.
};

} // namespace plotloom
