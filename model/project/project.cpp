#include "model/project/project.h"

#include <QCryptographicHash>

namespace plotloom {
namespace {

template <typename Data>
Data includedRows(const Batch<Data>& batch, const QList<Exclusion>& exclusions)
{
    std::vector<bool> isExcluded;
    for (const Exclusion& exclusion : exclusions) {
        if (exclusion.batch != batch.id) {
            continue;
        }
        isExcluded.resize(batch.data.rows.size());
        for (const qsizetype row : exclusion.rows) {
            if (row >= 0 && row < batch.data.rows.size()) {
                isExcluded[row] = true;
            }
        }
    }
    Data included = batch.data;
    if (!isExcluded.empty()) {
        included.rows = {};
        for (qsizetype row = 0; row < batch.data.rows.size(); ++row) {
            if (!isExcluded[row]) {
                included.rows += batch.data.rows[row];
            }
        }
    }
    return included;
}

template <typename Data>
Data merged(const QList<Batch<Data>>& batches, const QList<Exclusion>& exclusions)
{
    Data all;
    for (const Batch<Data>& batch : batches) {
        all.append(includedRows(batch, exclusions));
    }
    return all;
}

} // namespace

RatingSet Project::ratings() const
{
    return merged(ratingBatches, exclusions);
}

PlayLog Project::plays() const
{
    return merged(playBatches, exclusions);
}

QList<Record> Project::recordsOf(const QString& kind) const
{
    QList<Record> found;
    std::ranges::copy_if(records, std::back_inserter(found),
                         [&](const Record& record) { return record.kind == kind; });
    return found;
}

Roster Project::players(PluginKind kind) const
{
    Roster all;
    forEachBatch(kind, [&](const auto& batch) {
        // The first is shared, not copied, and is often nearly all.
        if (all.names.size() == 0) {
            all = batch.data.players;
        } else {
            all.addAll(batch.data.players);
        }
    });
    return all;
}

QString Project::dataRevision(PluginKind kind) const
{
    // Derived from the batches rather than counted, so that undoing an import brings the old revision back.
    QCryptographicHash hash(QCryptographicHash::Sha256);
    forEachBatch(kind, [&](const auto& batch) {
        hash.addData(QByteArray::number(batch.id.value) + ':' + QByteArray::number(batch.data.rows.size()) +
                     ' ');
        // A served batch that loses a player can grow back to its old size, but then it ends differently.
        const auto end = std::span(batch.data.rows).last(std::min<size_t>(batch.data.rows.size(), 64));
        hash.addData(std::as_bytes(end));
        hash.addData(end.empty() ? QByteArray() : batch.data.players.names[end.back().player].toUtf8());
        for (const Exclusion& exclusion : exclusions) {
            if (exclusion.batch == batch.id) {
                hash.addData(QByteArray::number(exclusion.id.value) + '-' +
                             QByteArray::number(exclusion.rows.size()) + ' ');
            }
        }
    });
    return hash.result().toHex().left(16);
}

Result<Book> Project::book(const QString& name) const
{
    if (books.isEmpty()) {
        return failure("no-book", {}, Tr::tr("The project has no book."), Tr::tr("Import the book first."));
    }
    if (name.isEmpty() && books.size() == 1) {
        return books.first();
    }
    const auto found = std::ranges::find(books, name, &Book::name);
    if (found != books.end()) {
        return *found;
    }
    return failure("unknown-book", name,
                   name.isEmpty() ? Tr::tr("The project has several books.")
                                  : Tr::tr("The project has no such book."),
                   Tr::tr("Name one of these with --book: %1.").arg(listSome(namesOf(books))));
}

Result<StoredModel> Project::model(PluginKind kind, const QString& name) const
{
    QStringList names;
    const StoredModel* newest = nullptr;
    for (const StoredModel& model : models) {
        if (model.kind == kind) {
            names += model.name;
            newest = name.isEmpty() || model.name == name ? &model : newest;
        }
    }
    if (newest) {
        return *newest;
    }
    if (!names.isEmpty()) {
        return failure("unknown-model", name, Tr::tr("The project has no such model."),
                       Tr::tr("Give one of: %1.").arg(listSome(names)));
    }
    return failure("no-model", {},
                   kind == PluginKind::Stories ? Tr::tr("The project has no story model yet.")
                                               : Tr::tr("The project has no skill model yet."),
                   Tr::tr("Train one with: plotloom train PROJECT %1").arg(kindName(kind)));
}

QString unusedName(const QString& name, const QStringList& taken)
{
    QString candidate = name;
    for (int number = 2; taken.contains(candidate); ++number) {
        candidate = name + " (" + QString::number(number) + ')';
    }
    return candidate;
}

} // namespace plotloom
