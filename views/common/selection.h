#pragma once

#include "model/core/id.h"

#include <QObject>

namespace plotloom {

/// What the user is working on, shared by all workspaces. It may name things that an undo has removed.
class Selection : public QObject {
    Q_OBJECT

public:
    BookId book() const { return m_book; }
    PassageId passage() const { return m_passage; }
    CurveId curve() const { return m_curve; }

    void select(BookId book, PassageId passage = {})
    {
        if (book != m_book || passage != m_passage) {
            m_book = book;
            m_passage = passage;
            Q_EMIT passageChanged();
        }
    }

    void select(CurveId curve)
    {
        if (std::exchange(m_curve, curve) != curve) {
            Q_EMIT curveChanged();
        }
    }

Q_SIGNALS:
    /// Also when only the book has.
    void passageChanged();
    void curveChanged();

private:
    BookId m_book;
    PassageId m_passage;
    CurveId m_curve;
};

} // namespace plotloom
