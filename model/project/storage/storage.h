#pragma once

#include "model/project/edit.h"

#include <SQLiteCpp/Database.h>

/// The tables of a project file. Failures here are exceptions, which connection.cpp turns into diagnostics.
namespace plotloom::storage {

/// A row refers to something that is not there.
struct Inconsistent {
    QString table;
};

extern const char* const schema;

/// The ids to read: all of them, unless narrowed.
struct Ids {
    qint64 first = std::numeric_limits<qint64>::min();
    qint64 last = std::numeric_limits<qint64>::max();
};

QList<Book> readBooks(SQLite::Database& database, Ids ids);
/// Without their passages.
QList<Book> readBookDetails(SQLite::Database& database, Ids ids);
QList<Passage> readPassages(SQLite::Database& database, BookId book, Ids ids);
void write(SQLite::Database& database, const Exchange<Book>& change);
void write(SQLite::Database& database, const PassageExchange& change);
void write(SQLite::Database& database, const BookDetailsExchange& change);

QList<Snapshot> readSnapshots(SQLite::Database& database, Ids ids);
void write(SQLite::Database& database, const Exchange<Snapshot>& change);

/// Of a part's packed rows, in which SQLite would not notice a changed byte.
qint64 checksumOf(QByteArrayView rows);

// For RatingSet and PlayLog.
template <typename Data>
QList<Batch<Data>> readBatches(SQLite::Database& database, Ids ids);
/// With only the rows that were written after a revision.
template <typename Data>
QList<Batch<Data>> readBatchesSince(SQLite::Database& database, Ids ids, qint64 revision);
template <typename Data>
void write(SQLite::Database& database, const Exchange<Batch<Data>>& change);
template <typename Data>
void write(SQLite::Database& database, const Growth<Data>& change);

QList<Exclusion> readExclusions(SQLite::Database& database, Ids ids);
void write(SQLite::Database& database, const Exchange<Exclusion>& change);

QList<StoredModel> readModels(SQLite::Database& database, Ids ids);
void write(SQLite::Database& database, const Exchange<StoredModel>& change);

QList<Curve> readCurves(SQLite::Database& database, Ids ids);
void write(SQLite::Database& database, const Exchange<Curve>& change);

QList<StoredDomain> readDomains(SQLite::Database& database, Ids ids);
void write(SQLite::Database& database, const Exchange<StoredDomain>& change);

QList<Record> readRecords(SQLite::Database& database, Ids ids);
void write(SQLite::Database& database, const Exchange<Record>& change);

/// Calls `visit` with the name, the member and the reader of each of a project's lists.
template <typename Visit>
void forEachList(Visit visit)
{
    visit("books", &Project::books, readBooks);
    visit("ratings", &Project::ratingBatches, readBatches<RatingSet>);
    visit("plays", &Project::playBatches, readBatches<PlayLog>);
    visit("models", &Project::models, readModels);
    visit("curves", &Project::curves, readCurves);
    visit("domains", &Project::domains, readDomains);
    visit("snapshots", &Project::snapshots, readSnapshots);
    visit("exclusions", &Project::exclusions, readExclusions);
    visit("records", &Project::records, readRecords);
}

} // namespace plotloom::storage
