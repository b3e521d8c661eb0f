#include "plugins/support/gamebook/numbering.h"

#include "model/core/random.h"
#include "model/story/tags.h"

#include <QSet>

namespace plotloom::gamebook {

QSet<QString> pinnedNames(const Book& book)
{
    QSet<QString> names;
    for (const Passage& passage : book.passages) {
        if (passage.tags.contains(pinnedTag)) {
            names += passage.name;
        }
        for (const Choice& choice : passage.choices) {
            if (choice.isSecret) {
                names += choice.target;
            }
        }
    }
    return names;
}

QHash<QString, int> numberPassages(const Book& book, const Settings& settings)
{
    const bool shuffles = settings["shuffle"].toBool();
    const bool keepsAll = !shuffles && std::ranges::all_of(book.passages, [](const Passage& passage) {
        return numberIn(passage.name) > 0;
    });
    const QSet<QString> pinned = pinnedNames(book);
    QHash<QString, int> numbers;
    QSet<int> taken;
    QStringList waiting;
    for (const Passage& passage : book.passages) {
        if (const int number = numberIn(passage.name);
            number > 0 && (keepsAll || pinned.contains(passage.name))) {
            numbers[passage.name] = number;
            taken += number;
        } else {
            waiting += passage.name;
        }
    }
    if (shuffles) {
        Random(settings["seed"].toUInt()).shuffle(waiting);
    }
    if (const QString start = book.nameOf(book.starts.value(0)); waiting.removeOne(start)) {
        waiting.prepend(start);
    }
    int next = 1;
    for (const QString& name : std::as_const(waiting)) {
        while (taken.contains(next)) {
            ++next;
        }
        numbers[name] = next++;
    }
    return numbers;
}

int numberIn(const QString& name)
{
    const int number = name.toInt();
    return number > 0 && QString::number(number) == name ? number : 0;
}

} // namespace plotloom::gamebook
