#include "plugins/support/gamebook/numbering.h"

#include "model/core/random.h"
#include "model/story/tags.h"

#include <QSet>

namespace plotloom::gamebook {

QHash<QString, int> numberPassages(const Book& book, const Settings& settings)
{
    const bool shuffles = settings["shuffle"].toBool();
    const bool keepsAll = !shuffles && std::ranges::all_of(book.passages, [](const Passage& passage) {
        return numberIn(passage.name) > 0;
    });
    QHash<QString, int> numbers;
    QSet<int> taken;
    QStringList waiting;
    for (const Passage& passage : book.passages) {
        if (const int number = numberIn(passage.name);
            number > 0 && (keepsAll || passage.tags.contains(pinnedTag))) {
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
