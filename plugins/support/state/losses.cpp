#include "plugins/support/state/losses.h"

#include "model/core/name_table.h"
#include "model/core/tr.h"
#include "model/story/rules.h"

namespace plotloom::state {

bool isUsedIn(const Book& book)
{
    const auto hasCondition = [](const Choice& choice) { return !choice.condition.isEmpty(); };
    return !book.variables.isEmpty() || std::ranges::any_of(book.passages, [&](const Passage& passage) {
        return !passage.effects.isEmpty() || std::ranges::any_of(passage.choices, hasCondition);
    });
}

Diagnostics dropped(const Book& book)
{
    if (!isUsedIn(book)) {
        return {};
    }
    return {warning("state-dropped", book.name,
                    Tr::tr("Variables, conditions and effects are left out, so every choice looks open."),
                    Tr::tr("Say them in the text, or export as Twee, Twine, ink or JSON to keep them."))};
}

Diagnostics secretsShown(const Book& book)
{
    QStringList names;
    for (const Passage& passage : book.passages) {
        if (std::ranges::any_of(passage.choices, &Choice::isSecret)) {
            names += passage.name;
        }
    }
    if (names.isEmpty()) {
        return {};
    }
    return {warning("secret-shown", book.name,
                    Tr::tr("Secret choices are offered like any other, in: %1.").arg(listSome(names)),
                    Tr::tr("Give each a condition, so that it opens only for readers who have earned it."))};
}

Diagnostics mistakes(const Book& book)
{
    const Rules rules(book);
    Diagnostics found;
    for (const auto& [node, choice, error] : rules.mistakes()) {
        const Passage& passage = book.passages[node];
        const QString message =
            choice == noIndex
                ? Tr::tr("The effects have a mistake, so they do nothing. %1").arg(error.message)
                : Tr::tr("The condition of the choice of “%1” has a mistake, so it is always open. %2")
                      .arg(excerpt(passage.choices[choice].target), error.message);
        found += warning(error.code, book.name + " › " + excerpt(passage.name), message, error.remedy);
    }
    return found;
}

} // namespace plotloom::state
