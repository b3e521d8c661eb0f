#pragma once

#include "model/story/book.h"

#include <QSet>

namespace plotloom {

/// An author's walk through a book from any passage. It holds names and ids alone, and takes the book anew at
/// each call, so the book may be edited along the way.
class Trial {
public:
    /// Starts afresh with the variables' first values, and enters the passage.
    void start(const Book& book, PassageId passage);
    /// Enters a passage, whether or not an open choice leads there.
    void enter(const Book& book, PassageId passage);
    /// Goes back to the passage before, with the state as it was there. There must be one.
    void stepBack() { m_steps.removeLast(); }

    QList<PassageId> path() const;
    /// None before the start.
    PassageId current() const { return m_steps.isEmpty() ? PassageId() : m_steps.last().passage; }
    bool isOpen(const Book& book, const Choice& choice) const;

    int valueOf(const Variable& variable) const
    {
        return m_steps.last().values.value(variable.name, variable.initial);
    }
    void setValue(const QString& variable, int value) { m_steps.last().values[variable] = value; }
    bool hasVisited(PassageId passage) const { return m_steps.last().visited.contains(passage); }
    void setVisited(PassageId passage, bool isVisited);
    /// The passages that the current one's conditions ask about with visited().
    QList<PassageId> visitsThatMatter(const Book& book) const;

private:
    struct Step {
        PassageId passage;
        QHash<QString, int> values;
        QSet<PassageId> visited;
    };

    std::vector<int> stateFor(const Book& book, const QList<int>& watched) const;

    QList<Step> m_steps;
};

} // namespace plotloom
