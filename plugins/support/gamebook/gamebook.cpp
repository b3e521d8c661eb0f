#include "plugins/support/gamebook/gamebook.h"

#include "model/prose/numerals.h"
#include "model/story/tags.h"
#include "plugins/support/gamebook/language.h"
#include "plugins/support/gamebook/losses.h"
#include "plugins/support/gamebook/numbering.h"
#include "plugins/support/gamebook/references.h"
#include "plugins/support/state/losses.h"

namespace plotloom::gamebook {
namespace {

using Numbers = QHash<QString, int>;
using Piece = ShownText::Piece;

bool isSecret(const Piece& piece, const Passage& passage)
{
    const bool isLabelled = piece.kind == Piece::Kind::Link;
    bool found = false;
    for (const Choice& choice : passage.choices) {
        if (choice.target == piece.target && (!isLabelled || choice.label == piece.text)) {
            if (!choice.isSecret) {
                return false;
            }
            found = true;
        }
    }
    return found;
}

/// A secret link goes if it stands among links, and is plain words in a sentence. A number that the text
/// itself gives stays right, since the target keeps it.
QList<ShownText::Line> withoutSecrets(QList<ShownText::Line> lines, const Passage& passage)
{
    const auto isHidden = [&](const Piece& piece) { return isSecret(piece, passage); };
    for (ShownText::Line& line : lines) {
        if (isOnlyLinks(line) && line.removeIf(isHidden) > 0 && !isOnlyLinks(line)) {
            line.clear();
        }
        for (Piece& piece : line) {
            piece.kind = isHidden(piece) ? Piece::Kind::Words : piece.kind;
        }
    }
    return lines;
}

Section sectionOf(const Book& book, const Passage& passage, const Numbers& numbers, const QString& language)
{
    QList<ShownText::Line> lines = withoutSecrets(shownText(passage, markupOf(book)).lines, passage);
    for (const Choice& choice : unwrittenChoices(passage)) {
        if (!choice.isSecret) {
            lines.append({Piece{Piece::Kind::Link, choice.label.simplified(), choice.target}});
        }
    }
    return {numbers[passage.name], paragraphsOf(lines, numbers, language)};
}

/// Notes have no choices, so their references are known by the word before the number.
Matter matterOf(const Note& note, const Numbers& numbers)
{
    QList<ShownText::Line> lines;
    for (const QString& line : note.text.split('\n')) {
        QString words;
        qsizetype done = 0;
        for (const prose::Numeral& reference : prose::findPlainReferences(line)) {
            if (const int number = numbers.value(reference.number.name())) {
                words += line.sliced(done, reference.span.start - done) + QString::number(number);
                done = reference.span.end();
            }
        }
        words += line.sliced(done);
        lines.append(words.trimmed().isEmpty() ? ShownText::Line() : ShownText::Line{Piece{.text = words}});
    }
    return {isInAnyLanguage(note.name, "Front matter") ? QString() : note.name.simplified(),
            paragraphsOf(lines, {}, {})};
}

bool hasReferences(const QList<Section>& sections)
{
    return std::ranges::any_of(sections, [](const Section& section) {
        return std::ranges::any_of(section.paragraphs, [](const Paragraph& paragraph) {
            return std::ranges::any_of(paragraph, &Run::section);
        });
    });
}

/// Empty for a book that branches and starts at 1 alone, as readers expect.
Matter whereToBegin(const Book& book, const Numbers& numbers, const Gamebook& gamebook)
{
    QList<ShownText::Line> lines;
    for (const PassageId start : book.starts) {
        const QString label = inLanguage(
            gamebook.language, lines.isEmpty() ? QT_TRANSLATE_NOOP("Plotloom", "To begin")
                                               : QT_TRANSLATE_NOOP("Plotloom", "To begin another way"));
        lines.append({Piece{Piece::Kind::Link, label, book.nameOf(start)}});
    }
    const bool isUsual = book.starts.size() == 1 && numbers.value(book.nameOf(book.starts.first())) == 1 &&
                         hasReferences(gamebook.sections);
    return {{}, isUsual ? QList<Paragraph>() : paragraphsOf(lines, numbers, gamebook.language)};
}

QString wordsOf(const Paragraph& paragraph)
{
    QString words;
    for (const Run& run : paragraph) {
        words += run.isMark ? QString() : run.text;
    }
    return words;
}

/// Notes from imported prose keep its title and its pointer to the start, which are printed anyway.
Matter withoutRepeats(Matter matter, const QString& title, const Matter& beginning)
{
    const QString first = wordsOf(matter.paragraphs.value(0));
    if (!first.isEmpty() && (first == title || first == matter.heading)) {
        matter.paragraphs.removeFirst();
    }
    for (const Paragraph& pointer : beginning.paragraphs) {
        matter.paragraphs.removeIf([&](const Paragraph& own) { return wordsOf(own) == wordsOf(pointer); });
    }
    return matter;
}

Diagnostics lossesOfNames(const Book& book)
{
    const QSet<QString> toKeep = pinnedNames(book);
    QStringList named;
    QStringList pinned;
    for (const Passage& passage : book.passages) {
        if (numberIn(passage.name) == 0) {
            (toKeep.contains(passage.name) ? pinned : named) += passage.name;
        }
    }
    Diagnostics losses;
    if (!named.isEmpty()) {
        losses +=
            warning("names-dropped", book.name, Tr::tr("Numbers take the place of the passages’ names."));
    }
    if (!pinned.isEmpty()) {
        losses +=
            warning("not-a-number", book.name,
                    Tr::tr("These passages are pinned or have a secret way in, but no number to keep: %1.")
                        .arg(listSome(pinned)),
                    Tr::tr("Rename each to the number that it should have."));
    }
    return losses;
}

} // namespace

Gamebook compose(const Book& book, const Settings& settings)
{
    const Numbers numbers = numberPassages(book, settings);
    const QString chosen = settings["language"].toString();
    const QString language = chosen.isEmpty() ? languageOf(book) : chosen;
    Gamebook gamebook{.title = book.name.trimmed().isEmpty() ? inLanguage(language, "Untitled")
                                                             : book.name.simplified(),
                      .language = language,
                      .losses = lossesOfPlainStory(book) + state::dropped(book) + lossesOfNames(book)};
    for (const Passage& passage : book.passages) {
        gamebook.sections += sectionOf(book, passage, numbers, gamebook.language);
    }
    std::ranges::sort(gamebook.sections, {}, &Section::number);
    const Matter beginning = whereToBegin(book, numbers, gamebook);
    for (const Note& note : book.notes) {
        if (isReadingMatter(note)) {
            const bool isBack =
                note.tags.contains(backMatterTag) || isInAnyLanguage(note.name, "Back matter");
            (isBack ? gamebook.back : gamebook.front) +=
                withoutRepeats(matterOf(note, numbers), gamebook.title, beginning);
        }
    }
    gamebook.front += beginning;
    gamebook.front.removeIf([](const Matter& matter) { return matter.paragraphs.isEmpty(); });
    return gamebook;
}

} // namespace plotloom::gamebook
