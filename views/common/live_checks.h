#pragma once

#include "model/story/checks.h"
#include "views/common/jobs.h"

namespace plotloom {

/// The problems of one book, found anew in the background whenever it changes.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    explicit LiveChecks(Jobs& jobs);

    /// A book without an id has no problems.
    void follow(const Book& book);

    /// The state of the book that the problems were found in.
    const Book& book() const { return m_checked; }
    /// The worst first.
    const QList<Problem>& problems() const { return m_problems; }

Q_SIGNALS:
    void changed();

private:
    Preview m_checking;
    Book m_followed;
    Book m_checked;
    QList<Problem> m_problems;
};

} // namespace plotloom
