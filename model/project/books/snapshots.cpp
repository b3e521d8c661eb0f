#include "model/project/books/snapshots.h"

#include "model/story/packed_book.h"

#include <QDateTime>

namespace plotloom {

Outcome takeSnapshot(const Book& book, const QString& name)
{
    const Snapshot snapshot{newId<SnapshotId>(), name, book.id, QDateTime::currentSecsSinceEpoch(),
                            packBook(book)};
    return {addition(Tr::tr("Take snapshot"), snapshot),
            Tr::tr("Kept the book as it is now, as “%1”.").arg(name)};
}

Result<Book> bookOf(const Snapshot& snapshot)
{
    if (const auto book = unpackBook(snapshot.contents)) {
        return *book;
    }
    return failure("damaged-snapshot", snapshot.name, Tr::tr("This snapshot cannot be read."),
                   Tr::tr("Use another, or a copy of the project."));
}

} // namespace plotloom
