#include "model/project/conflicts.h"

#include "model/project/books/snapshots.h"
#include "model/project/missions/domain_drafts.h"

namespace plotloom {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

template <typename Thing>
const QList<Thing>& listOf(const Project& project)
{
    return std::get<const QList<Thing>&>(std::tie(project.books, project.ratingBatches, project.playBatches,
                                                  project.models, project.curves, project.domains,
                                                  project.snapshots, project.exclusions, project.records));
}

template <typename Thing>
const Thing* findSorted(const QList<Thing>& things, decltype(Thing::id) id)
{
    const auto found = std::ranges::lower_bound(things, id, {}, &Thing::id);
    return found != things.end() && found->id == id ? &*found : nullptr;
}

template <typename Thing>
bool fitsList(const QList<Thing>& things, const Exchange<Thing>& change)
{
    QSet<decltype(Thing::id)> leaving;
    for (const Thing& old : change.before) {
        const Thing* held = findSorted(things, old.id);
        if (!held || *held != old) {
            return false;
        }
        leaving += old.id;
    }
    return std::ranges::none_of(change.after, [&](const Thing& thing) {
        return findSorted(things, thing.id) && !leaving.contains(thing.id);
    });
}

template <typename Thing>
QList<Change> copyOf(const Project& stored, const QList<Thing>& mine, qint64 id)
{
    const Thing* thing = findSorted(mine, {id});
    if (!thing) {
        return {};
    }
    Thing copy = *thing;
    copy.id = newId<decltype(Thing::id)>();
    copy.name = unusedName(Tr::tr("%1 (mine)").arg(thing->name), namesOf(listOf<Thing>(stored)));
    return addition({}, copy).changes;
}

/// Nothing for rows of data, which a copy would double.
QList<Change> keepsakeOf(const Project& stored, const Project& mine, qint64 id)
{
    if (const Book* book = findSorted(mine.books, {id}); book && findSorted(stored.books, {id})) {
        return takeSnapshot(*book, Tr::tr("My version, when another program changed the book")).edit.changes;
    }
    // A project has one domain.
    if (const StoredDomain* domain = findSorted(mine.domains, {id})) {
        return shelvingEdit(domain->name, domain->source).changes;
    }
    return copyOf(stored, mine.books, id) + copyOf(stored, mine.curves, id) +
           copyOf(stored, mine.models, id) + copyOf(stored, mine.records, id);
}

} // namespace

QSet<qint64> subjectsOf(const Change& change)
{
    using Subjects = QSet<qint64>;
    return std::visit(
        Overloaded{[](const PassageExchange& passages) { return Subjects{passages.book.value}; },
                   [](const BookDetailsExchange& details) { return Subjects{details.after.id.value}; },
                   []<typename Data>(const Growth<Data>& growth) { return Subjects{growth.added.id.value}; },
                   []<typename Thing>(const Exchange<Thing>& exchange) {
                       Subjects ids;
                       for (const Thing& thing : exchange.before + exchange.after) {
                           ids += thing.id.value;
                       }
                       return ids;
                   }},
        change);
}

bool fits(const Project& project, const Change& change)
{
    return std::visit(Overloaded{[&](const PassageExchange& passages) {
                                     const Book* book = findSorted(project.books, passages.book);
                                     return book && fitsList(book->passages, passages);
                                 },
                                 [&](const BookDetailsExchange& details) {
                                     const Book* book = findSorted(project.books, details.before.id);
                                     return book && detailsOf(*book) == details.before;
                                 },
                                 []<typename Data>(const Growth<Data>& /*growth*/) { return true; },
                                 [&]<typename Thing>(const Exchange<Thing>& exchange) {
                                     return fitsList(listOf<Thing>(project), exchange);
                                 }},
                      change);
}

bool reusesName(const Project& project, const Change& change)
{
    QList<Book> named;
    if (const auto* books = std::get_if<Exchange<Book>>(&change)) {
        named = books->after;
    } else if (const auto* details = std::get_if<BookDetailsExchange>(&change)) {
        named = {details->after};
    }
    return std::ranges::any_of(named, [&](const Book& book) {
        const auto holder = std::ranges::find(project.books, book.name, &Book::name);
        return holder != project.books.end() && !subjectsOf(change).contains(holder->id.value);
    });
}

Diagnostic conflictWarning()
{
    return warning("conflict", {},
                   Tr::tr("Another program changed the same thing first, and its version stands."),
                   Tr::tr("Your version of a book is kept as a snapshot in its history, of the domain as a "
                          "draft under “Start from”, and of other things as a "
                          "copy marked “mine”. Make a removal or a change to data again. Earlier steps can "
                          "no longer be undone."));
}

Settlement settle(Project stored, const Project& mine, const QList<Change>& unsaved)
{
    // Once one change to a thing is set aside, the later ones build on it and go with it.
    QSet<qint64> disputed;
    Settlement settlement;
    const auto keep = [&](const QList<Change>& changes) {
        Edit{{}, changes}.applyTo(stored);
        settlement.changes += changes;
    };
    for (const Change& change : unsaved) {
        const QSet<qint64> subjects = subjectsOf(change);
        if (subjects.intersects(disputed) || !fits(stored, change) || reusesName(stored, change)) {
            disputed += subjects;
        } else {
            keep({change});
        }
    }
    for (const qint64 id : std::as_const(disputed)) {
        keep(keepsakeOf(stored, mine, id));
    }
    if (!disputed.isEmpty()) {
        settlement.conflict = conflictWarning();
    }
    return settlement;
}

} // namespace plotloom
