#include "plugins/support/gamebook/losses.h"

#include "model/core/tr.h"
#include "model/story/macros.h"
#include "model/story/tags.h"

namespace plotloom::gamebook {

bool isReadingMatter(const Note& note)
{
    static const QStringList technical{"script", "stylesheet", "Twine.image", "metadata"};
    return !isInAnyLanguage(note.name, "Headers and footers") &&
           std::ranges::none_of(note.tags, [](const QString& tag) { return technical.contains(tag); });
}

Diagnostics lossesOfPlainStory(const Book& book)
{
    QStringList withCode;
    QStringList withBrokenLinks;
    QStringList tags;
    bool hasStyles = false;
    for (const Passage& passage : book.passages) {
        if (!findCode(passage.text, markupOf(book)).isEmpty()) {
            withCode += passage.name;
        }
        if (std::ranges::any_of(passage.choices,
                                [&](const Choice& choice) { return !book.find(choice.to); })) {
            withBrokenLinks += passage.name;
        }
        tags += passage.tags;
        hasStyles = hasStyles || !passage.styles.isEmpty();
    }
    tags.removeDuplicates();
    tags.removeIf([](const QString& tag) { return tag == endingTag || tag == pinnedTag; });
    QStringList notes;
    for (const Note& note : book.notes) {
        if (!isReadingMatter(note)) {
            notes += note.name;
        }
    }

    Diagnostics losses;
    const auto report = [&](const char* code, const QStringList& names, const QString& message,
                            const QString& remedy) {
        if (!names.isEmpty()) {
            losses += warning(code, book.name, message.arg(listSome(names)), remedy);
        }
    };
    const QString keepAll = Tr::tr("Export as Twee or JSON to keep them.");
    report("code-dropped", withCode,
           Tr::tr("Macros and markup are left out, so the text of every condition shows, in: %1."),
           Tr::tr("Read these passages in the export, and reword them where needed."));
    report("broken-link", withBrokenLinks, Tr::tr("These passages have choices that lead nowhere: %1."),
           Tr::tr("Create the missing passages or change the links."));
    report("notes-dropped", notes, Tr::tr("These notes are not for readers, and are left out: %1."), keepAll);
    report("tags-dropped", tags, Tr::tr("Tags are left out: %1."), keepAll);
    if (std::ranges::any_of(book.passages,
                            [](const Passage& passage) { return !passage.chapter.isEmpty(); })) {
        losses += warning("chapters-dropped", book.name, Tr::tr("Chapters are left out."), keepAll);
    }
    if (hasStyles) {
        losses += warning("styles-dropped", book.name, Tr::tr("Play style labels are left out."), keepAll);
    }
    return losses;
}

} // namespace plotloom::gamebook
