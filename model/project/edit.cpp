#include "model/project/edit.h"

namespace plotloom {
namespace {

template <typename Thing>
void exchange(QList<Thing>& things, const Exchange<Thing>& change)
{
    const auto placeOf = [&](const Thing& thing) {
        return std::ranges::lower_bound(things, thing.id, {}, &Thing::id);
    };
    for (const Thing& thing : change.before) {
        if (const auto place = placeOf(thing); place != things.end() && place->id == thing.id) {
            things.erase(place);
        }
    }
    for (const Thing& thing : change.after) {
        things.insert(placeOf(thing), thing);
    }
}

struct Applier {
    Project& project;

    void operator()(const Exchange<Book>& change) const { exchange(project.books, change); }
    void operator()(const Exchange<RatingBatch>& change) const { exchange(project.ratingBatches, change); }
    void operator()(const Exchange<PlayBatch>& change) const { exchange(project.playBatches, change); }
    void operator()(const Exchange<StoredModel>& change) const { exchange(project.models, change); }
    void operator()(const Exchange<Curve>& change) const { exchange(project.curves, change); }
    void operator()(const Exchange<StoredDomain>& change) const { exchange(project.domains, change); }

    void operator()(const PassageExchange& change) const
    {
        const auto book = std::ranges::find(project.books, change.book, &Book::id);
        if (book != project.books.end()) {
            exchange(book->passages, change);
        }
    }
};

} // namespace

Edit Edit::inverse() const
{
    Edit undo{description, {changes.rbegin(), changes.rend()}};
    for (Change& change : undo.changes) {
        std::visit([](auto& exchange) { exchange.before.swap(exchange.after); }, change);
    }
    return undo;
}

void Edit::applyTo(Project& project) const
{
    for (const Change& change : changes) {
        std::visit(Applier{project}, change);
    }
}

Edit passageEdit(const QString& description, const Book& book, const QList<Passage>& passages)
{
    PassageExchange change{{{}, passages}, book.id};
    for (const Passage& passage : passages) {
        if (const Passage* old = book.find(passage.id)) {
            change.before += *old;
        }
    }
    return {description, {change}};
}

Edit contentsOf(const Project& project)
{
    return {{},
            {Exchange<Book>{{}, project.books}, Exchange<RatingBatch>{{}, project.ratingBatches},
             Exchange<PlayBatch>{{}, project.playBatches}, Exchange<StoredModel>{{}, project.models},
             Exchange<Curve>{{}, project.curves}, Exchange<StoredDomain>{{}, project.domains}}};
}

} // namespace plotloom
