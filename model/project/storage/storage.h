#pragma once

#include "model/project/edit.h"

#include <SQLiteCpp/Database.h>

/// The tables of a project file. Failures here are exceptions, which project_file.cpp turns into diagnostics.
namespace plotloom::storage {

/// A row refers to something that is not there.
struct Inconsistent {
    QString table;
};

extern const char* const schema;

QList<Book> readBooks(SQLite::Database& database);
void write(SQLite::Database& database, const Exchange<Book>& change);
void write(SQLite::Database& database, const PassageExchange& change);
void write(SQLite::Database& database, const BookDetailsExchange& change);

QList<Snapshot> readSnapshots(SQLite::Database& database);
void write(SQLite::Database& database, const Exchange<Snapshot>& change);

QList<RatingBatch> readRatings(SQLite::Database& database);
void write(SQLite::Database& database, const Exchange<RatingBatch>& change);

QList<PlayBatch> readPlays(SQLite::Database& database);
void write(SQLite::Database& database, const Exchange<PlayBatch>& change);

QList<StoredModel> readModels(SQLite::Database& database);
void write(SQLite::Database& database, const Exchange<StoredModel>& change);

QList<Curve> readCurves(SQLite::Database& database);
void write(SQLite::Database& database, const Exchange<Curve>& change);

QList<StoredDomain> readDomains(SQLite::Database& database);
void write(SQLite::Database& database, const Exchange<StoredDomain>& change);

} // namespace plotloom::storage
