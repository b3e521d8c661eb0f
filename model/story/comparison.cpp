#include "model/story/comparison.h"

#include "model/story/editing.h"

namespace plotloom {
namespace {

/// What the author wrote, without where it is drawn and without whether its targets exist.
Passage asWritten(Passage passage)
{
    passage.position.reset();
    for (Choice& choice : passage.choices) {
        choice.route.clear();
        choice.to = {};
    }
    return passage;
}

/// The choices of a passage whose link the other state of the book lacks.
QList<Choice> choicesMissingFrom(const Book& other, const Passage& passage)
{
    const Passage* twin = other.find(passage.id);
    QList<Choice> choices = passage.choices;
    choices.removeIf([&](const Choice& choice) {
        return !choice.to || (twin && std::ranges::count(twin->choices, choice.to, &Choice::to) > 0);
    });
    return choices;
}

} // namespace

Comparison compare(const Book& earlier, const Book& later)
{
    Comparison comparison{.variablesDiffer = earlier.variables != later.variables,
                          .notesDiffer = earlier.notes != later.notes};
    for (const Passage& passage : later.passages) {
        const Passage* old = earlier.find(passage.id);
        if (!old) {
            comparison.passages.insert(passage.id, Difference::Added);
        } else if (asWritten(*old) != asWritten(passage) ||
                   earlier.starts.contains(passage.id) != later.starts.contains(passage.id)) {
            comparison.passages.insert(passage.id, Difference::Changed);
        }
        for (const Choice& choice : choicesMissingFrom(earlier, passage)) {
            comparison.links.insert({passage.id, choice.to}, Difference::Added);
        }
    }
    QList<Passage> withOldLinks;
    for (const Passage& old : earlier.passages) {
        const QList<Choice> lost = choicesMissingFrom(later, old);
        for (const Choice& choice : lost) {
            comparison.links.insert({old.id, choice.to}, Difference::Removed);
        }
        if (const Passage* now = later.find(old.id); !now) {
            comparison.passages.insert(old.id, Difference::Removed);
            withOldLinks += old;
        } else if (!lost.isEmpty()) {
            withOldLinks += *now;
            withOldLinks.last().choices.removeIf([](const Choice& choice) { return !choice.to; });
            withOldLinks.last().choices += lost;
        }
    }
    comparison.both = withPassages(later, withOldLinks);
    return comparison;
}

Book restored(const Book& current, Book earlier)
{
    earlier.id = current.id;
    earlier.name = current.name;
    earlier.deleted.insert(current.deleted);
    for (const Passage& passage : current.passages) {
        earlier.deleted.insert(passage.id, passage.name);
    }
    for (const Passage& passage : std::as_const(earlier.passages)) {
        earlier.deleted.remove(passage.id);
    }
    return earlier;
}

} // namespace plotloom
