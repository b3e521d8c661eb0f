#include "model/story/structure.h"

#include "model/core/limits.h"
#include "model/story/editing.h"
#include "model/story/links.h"

#include <QSet>

#include <ranges>

namespace plotloom {
namespace {

QString nameForNewPassage(const Book& book)
{
    // The names of deleted passages are left free too, as their ratings are exported under them.
    QSet<QString> taken(book.deleted.begin(), book.deleted.end());
    qsizetype numbered = 0;
    qint64 highest = 0;
    for (const Passage& passage : book.passages) {
        taken += passage.name;
        const uint number = passage.name.toUInt();
        numbered += number > 0 ? 1 : 0;
        highest = std::max<qint64>(highest, number);
    }
    const bool isNumbered = 2 * numbered > book.passages.size();
    for (qint64 number = isNumbered ? highest + 1 : 1;; ++number) {
        const QString name = isNumbered ? QString::number(number) : Tr::tr("Untitled %1").arg(number);
        if (!taken.contains(name)) {
            return name;
        }
    }
}

/// With its line, if it stands alone there.
TextSpan spanToRemove(const QString& text, TextSpan link)
{
    const qsizetype start = link.start == 0 ? 0 : text.lastIndexOf('\n', link.start - 1) + 1;
    const qsizetype lineBreak = text.indexOf('\n', link.end());
    const qsizetype end = lineBreak < 0 ? text.size() : lineBreak;
    if (text.sliced(start, end - start).trimmed().size() != link.length) {
        return link;
    }
    const qsizetype first = lineBreak < 0 && start > 0 ? start - 1 : start;
    return {first, (lineBreak < 0 ? end : end + 1) - first};
}

} // namespace

Book emptyBook(const QString& name)
{
    Book book{.id = newId<BookId>(), .name = name};
    book.starts += book.add({.name = Tr::tr("Start"), .position = QPointF()});
    return book;
}

Result<void> checkRoom(const Book& book, qsizetype added)
{
    if (book.passages.size() + added <= limits::passages) {
        return {};
    }
    return failure("too-large", book.name, Tr::tr("A book holds at most %L1 passages.").arg(limits::passages),
                   Tr::tr("Go on in another book."));
}

Result<Book> withNewPassage(const Book& book, QPointF position, const QString& chapter)
{
    if (const auto room = checkRoom(book, 1); !room) {
        return failure(room);
    }
    return createPassage(book, nameForNewPassage(book), position).map([&](QList<Passage> changed) {
        changed.first().chapter = chapter;
        const Book grown = withPassages(book, changed);
        return book.passages.isEmpty() ? withStart(grown, changed.first().id, true) : grown;
    });
}

Book withoutPassages(Book book, const QList<PassageId>& ids)
{
    const QSet<PassageId> gone(ids.begin(), ids.end());
    for (const PassageId id : ids) {
        book.deleted.insert(id, book.nameOf(id));
    }
    book.passages.removeIf([&](const Passage& passage) { return gone.contains(passage.id); });
    book.starts.removeIf([&](PassageId start) { return gone.contains(start); });
    book.resolveChoices();
    return book;
}

Result<Book> withLink(const Book& book, PassageId from, PassageId to, bool isSecret)
{
    Passage passage = *book.find(from);
    const QString target = book.nameOf(to);
    if (std::ranges::count(std::as_const(passage.choices), to, &Choice::to) > 0) {
        return failure("already-linked", book.name + " › " + passage.name,
                       Tr::tr("A choice already leads to “%1”.").arg(target),
                       Tr::tr("For a second one, type a link with other words: [[words->%1]]").arg(target));
    }
    if (isSecret) {
        passage.choices += Choice{.target = target, .label = target, .to = to, .isSecret = true};
        return withPassages(book, {passage});
    }
    return checkLinkable(target, book.name + " › " + target).map([&] {
        const bool needsBreak = !passage.text.isEmpty() && !passage.text.endsWith('\n');
        const QString gap = passage.text.endsWith("]]") ? "\n" : "\n\n";
        const QString text = passage.text + (needsBreak ? gap : QString()) + linkMarkup({}, target);
        return withPassages(book, {withText(book, passage, text)});
    });
}

Result<Book> withoutChoice(const Book& book, PassageId from, qsizetype choice)
{
    Passage passage = *book.find(from);
    const Choice removed = passage.choices.takeAt(choice);
    QList<Link> links = removed.mentions.isEmpty() ? findLinks(passage.text) : QList<Link>();
    links.removeIf(
        [&](const Link& link) { return link.target != removed.target || link.label != removed.label; });
    for (const Link& link : std::as_const(links)) {
        if (!QStringView(passage.text).sliced(link.whole.start).startsWith(u"[[")) {
            return failure("link-in-macro", book.name + " › " + passage.name,
                           Tr::tr("This link is part of a macro."),
                           Tr::tr("Remove the macro from the passage’s text."));
        }
    }
    for (const Link& link : std::views::reverse(links)) {
        const TextSpan span = spanToRemove(passage.text, link.whole);
        passage = withText(book, passage, QString(passage.text).remove(span.start, span.length));
    }
    return withPassages(book, {passage});
}

Result<Book> withLinkRedirected(const Book& book, PassageId from, const QString& target, PassageId to)
{
    const QString name = book.nameOf(to);
    return checkLinkable(name, book.name + " › " + name).map([&] {
        Passage passage = withTargetRenamed(*book.find(from), target, name);
        for (Choice& choice : passage.choices) {
            choice.to = choice.target == name ? to : choice.to;
        }
        return withPassages(book, {passage});
    });
}

Book withStart(Book book, PassageId passage, bool isStart)
{
    if (!isStart) {
        book.starts.removeAll(passage);
    } else if (!book.starts.contains(passage)) {
        book.starts += passage;
    }
    return book;
}

Book withChapter(Book book, const QList<PassageId>& ids, const QString& chapter)
{
    for (const PassageId id : ids) {
        book.passages[book.indexOf(id)].chapter = chapter;
    }
    return book;
}

QList<PassageId> passagesOfChapter(const Book& book, const QString& chapter)
{
    QList<PassageId> ids;
    for (const Passage& passage : book.passages) {
        if (passage.chapter == chapter) {
            ids += passage.id;
        }
    }
    return ids;
}

QStringList chaptersOf(const Book& book)
{
    QStringList chapters;
    for (const Passage& passage : book.passages) {
        if (!passage.chapter.isEmpty()) {
            chapters += passage.chapter;
        }
    }
    chapters.removeDuplicates();
    return chapters;
}

} // namespace plotloom
