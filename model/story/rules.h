#pragma once

#include "model/story/expression.h"

namespace plotloom {

/// All that a story remembers: the book's variables in order, then 0 or 1 for each of Rules::watched().
/// It is empty for a book without variables and visited().
using PlayState = std::vector<int>;

/// Checks code against the variables and passages of a book.
class Scope {
public:
    explicit Scope(const Book& book);

    /// The `value` of each Variable and Visited in the result is its place in a PlayState.
    Parsed<Expression> condition(const QString& code);
    Parsed<std::vector<Effect>> effects(const QString& code);

    /// The places in Book::passages that visited() has named so far.
    const QList<int>& watched() const { return m_watched; }

private:
    Parsed<Variable::Kind> resolve(Expression& expression);
    Parsed<Variable::Kind> resolveName(Expression& expression);
    Parsed<void> expect(Variable::Kind kind, Expression& expression);

    Book m_book;
    QHash<QString, PassageId> m_ids; ///< Filled on first need.
    QList<int> m_watched;
};

/// A book's conditions and effects, ready to play. Nodes are places in Book::passages.
/// Code with a mistake hides nothing: such a condition is always true, and such effects do nothing.
class Rules {
public:
    struct Mistake {
        int node = 0;
        int choice = 0; ///< noIndex for a mistake in the passage's effects.
        CodeError error;
    };

    explicit Rules(const Book& book);

    bool hasConditions() const { return m_hasConditions; }
    const QList<Mistake>& mistakes() const { return m_mistakes; }
    const QList<int>& watched() const { return m_watched; }

    /// The state before the first passage is entered.
    PlayState initial() const { return m_initial; }
    /// Marks the passage as visited, then applies its effects in order.
    void enter(PlayState& state, int node) const;
    /// `choice` is a place in Passage::choices.
    bool isOpen(const PlayState& state, int node, int choice) const;
    /// The passages that open choices lead to, each once.
    std::vector<int> openSuccessors(const PlayState& state, int node) const;

private:
    struct Exit {
        int to = 0; ///< noIndex for a broken link.
        std::optional<Expression> condition;
    };
    struct Node {
        std::vector<Effect> effects;
        std::vector<Exit> exits;
        std::optional<size_t> visitedSlot;
    };

    std::vector<Node> m_nodes;
    PlayState m_initial;
    QList<int> m_watched;
    QList<Mistake> m_mistakes;
    bool m_hasConditions = false;
};

/// The value of an expression that a Scope has checked: 0 or 1 for a truth.
int evaluate(const Expression& expression, const PlayState& state);

} // namespace plotloom
