#include "model/story/trial.h"

#include "model/story/rules.h"

namespace plotloom {

void Trial::start(const Book& book, PassageId passage)
{
    m_steps.clear();
    enter(book, passage);
}

void Trial::enter(const Book& book, PassageId passage)
{
    m_steps += m_steps.value(m_steps.size() - 1);
    m_steps.last().passage = passage;
    setVisited(passage, true);
    Scope scope(book);
    const auto effects = scope.effects(book.find(passage)->effects);
    for (const Effect& effect : effects.value_or(std::vector<Effect>())) {
        setValue(effect.variable.name, evaluate(effect.value, stateFor(book, scope.watched())));
    }
}

QList<PassageId> Trial::path() const
{
    QList<PassageId> path;
    std::ranges::transform(m_steps, std::back_inserter(path), &Step::passage);
    return path;
}

bool Trial::isOpen(const Book& book, const Choice& choice) const
{
    Scope scope(book);
    const auto condition = scope.condition(choice.condition);
    return !condition || evaluate(*condition, stateFor(book, scope.watched())) != 0;
}

void Trial::setVisited(PassageId passage, bool isVisited)
{
    if (isVisited) {
        m_steps.last().visited += passage;
    } else {
        m_steps.last().visited -= passage;
    }
}

QList<PassageId> Trial::visitsThatMatter(const Book& book) const
{
    Scope scope(book);
    for (const Choice& choice : book.find(current())->choices) {
        std::ignore = scope.condition(choice.condition);
    }
    QList<PassageId> ids;
    for (const int node : scope.watched()) {
        ids += book.passages[node].id;
    }
    return ids;
}

PlayState Trial::stateFor(const Book& book, const QList<int>& watched) const
{
    PlayState state;
    for (const Variable& variable : book.variables) {
        state.push_back(valueOf(variable));
    }
    for (const int node : watched) {
        state.push_back(hasVisited(book.passages[node].id) ? 1 : 0);
    }
    return state;
}

} // namespace plotloom
