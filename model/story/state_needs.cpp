#include "model/story/state_needs.h"

#include "model/core/name_table.h"

#include <ranges>

namespace plotloom {
namespace {

/// A place in the PlayState that some code reads.
struct Read {
    int node = 0;
    int slot = 0;
    int forSlot = noIndex; ///< What the effect sets, or noIndex in a condition.
};

void addReads(const Expression& expression, Read read, std::vector<Read>& reads)
{
    if (expression.kind == Expression::Kind::Variable || expression.kind == Expression::Kind::Visited) {
        read.slot = expression.value;
        reads.push_back(read);
    }
    for (const Expression& operand : expression.operands) {
        addReads(operand, read, reads);
    }
}

std::vector<Read> readsOf(const Book& book, const Rules& rules)
{
    Scope scope(book);
    std::vector<Read> reads;
    for (int node = 0; node < book.passages.size(); ++node) {
        const Passage& passage = book.passages[node];
        if (!passage.effects.isEmpty()) {
            for (const Effect& effect : scope.effects(passage.effects).value_or(std::vector<Effect>())) {
                addReads(effect.value, {.node = node, .forSlot = effect.variable.value}, reads);
            }
        }
        for (const Choice& choice : passage.choices) {
            if (!choice.condition.isEmpty()) {
                addReads(scope.condition(choice.condition).value_or(Expression()), {.node = node}, reads);
            }
        }
    }
    // A scope numbers visited passages as it meets them, which need not be as the rules did.
    const int variables = int(book.variables.size());
    for (Read& read : reads) {
        if (read.slot >= variables) {
            read.slot = variables + int(rules.watched().indexOf(scope.watched()[read.slot - variables]));
        }
    }
    return reads;
}

} // namespace

StateNeeds::StateNeeds(const Book& book, const Rules& rules, const StoryGraph& graph)
    : m_matters(std::ssize(rules.initial()))
{
    const std::vector<Read> reads = readsOf(book, rules);
    const auto counts = [&](const Read& read) { return read.forSlot == noIndex || matters(read.forSlot); };
    for (QBitArray before; std::exchange(before, m_matters) != m_matters;) {
        for (const Read& read : reads) {
            m_matters.setBit(read.slot, matters(read.slot) || counts(read));
        }
    }

    const StoryGraph::Groups groups = graph.groups();
    m_groupOf = groups.groupOf;
    m_neededInGroup.assign(groups.members.size(), QBitArray(m_matters.size()));
    for (const Read& read : reads) {
        if (counts(read)) {
            m_neededInGroup[m_groupOf[read.node]].setBit(read.slot);
        }
    }
    for (const StoryGraph::Nodes& group : std::views::reverse(groups.members)) {
        for (const int node : group) {
            for (const int next : graph.successors(node)) {
                m_neededInGroup[m_groupOf[node]] |= m_neededInGroup[m_groupOf[next]];
            }
        }
    }
}

void StateNeeds::forget(PlayState& state, int node) const
{
    const QBitArray& needed = m_neededInGroup[m_groupOf[node]];
    for (qsizetype slot = 0; slot < needed.size(); ++slot) {
        state[slot] = needed.testBit(slot) ? state[slot] : 0;
    }
}

} // namespace plotloom
