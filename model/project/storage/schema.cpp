#include "model/project/storage/storage.h"

namespace plotloom::storage {

// Columns named "number" count from 0 within their owner. Lists and free-form metadata are JSON.
// Rated items name books and passages without a foreign key, since ratings outlive what they rate.
const char* const schema = R"(
CREATE TABLE books (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, starts TEXT NOT NULL, metadata TEXT NOT NULL);
CREATE TABLE notes (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE, number INTEGER NOT NULL,
    name TEXT NOT NULL, text TEXT NOT NULL, tags TEXT NOT NULL,
    PRIMARY KEY (book, number));
CREATE TABLE variables (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE, number INTEGER NOT NULL,
    name TEXT NOT NULL, is_counter INTEGER NOT NULL, initial INTEGER NOT NULL,
    PRIMARY KEY (book, number)) WITHOUT ROWID;
CREATE TABLE deleted_passages (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE, id INTEGER NOT NULL, name TEXT NOT NULL,
    PRIMARY KEY (book, id)) WITHOUT ROWID;
CREATE TABLE passages (
    book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE, id INTEGER NOT NULL,
    name TEXT NOT NULL, text TEXT NOT NULL, tags TEXT NOT NULL, x REAL, y REAL,
    styles TEXT NOT NULL, metadata TEXT NOT NULL, effects TEXT NOT NULL, chapter TEXT NOT NULL,
    PRIMARY KEY (book, id));
CREATE TABLE choices (
    book INTEGER NOT NULL, passage INTEGER NOT NULL, number INTEGER NOT NULL,
    target_name TEXT NOT NULL, target INTEGER NOT NULL, label TEXT NOT NULL, mentions TEXT NOT NULL,
    condition TEXT NOT NULL, is_secret INTEGER NOT NULL, route TEXT NOT NULL,
    PRIMARY KEY (book, passage, number),
    FOREIGN KEY (book, passage) REFERENCES passages ON DELETE CASCADE) WITHOUT ROWID;
CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, book INTEGER NOT NULL, taken INTEGER NOT NULL,
    contents BLOB NOT NULL);

CREATE TABLE batches (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL);
CREATE TABLE players (
    batch INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE, number INTEGER NOT NULL,
    name TEXT NOT NULL, simulated INTEGER NOT NULL,
    PRIMARY KEY (batch, number)) WITHOUT ROWID;
CREATE TABLE items (
    batch INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE, number INTEGER NOT NULL,
    parent INTEGER NOT NULL, book INTEGER NOT NULL, passage INTEGER NOT NULL, name TEXT NOT NULL,
    PRIMARY KEY (batch, number)) WITHOUT ROWID;
CREATE TABLE ratings (
    batch INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE, number INTEGER NOT NULL,
    player INTEGER NOT NULL, item INTEGER NOT NULL, rating REAL NOT NULL,
    PRIMARY KEY (batch, number)) WITHOUT ROWID;
CREATE TABLE names (
    batch INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE, kind TEXT NOT NULL, number INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (batch, kind, number)) WITHOUT ROWID;
CREATE TABLE plays (
    batch INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE, number INTEGER NOT NULL,
    player INTEGER NOT NULL, task INTEGER NOT NULL, level INTEGER NOT NULL, mission INTEGER NOT NULL,
    battle INTEGER NOT NULL, measure INTEGER NOT NULL, time REAL NOT NULL, performance REAL NOT NULL,
    action INTEGER NOT NULL, target INTEGER NOT NULL,
    PRIMARY KEY (batch, number)) WITHOUT ROWID;

CREATE TABLE models (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, backend TEXT NOT NULL,
    settings TEXT NOT NULL, seed INTEGER NOT NULL, data_revision TEXT NOT NULL,
    vocabulary BLOB NOT NULL, state BLOB NOT NULL);
CREATE TABLE curves (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE curve_keys (
    curve INTEGER NOT NULL REFERENCES curves ON DELETE CASCADE, number INTEGER NOT NULL,
    position REAL NOT NULL, performance REAL NOT NULL,
    PRIMARY KEY (curve, number)) WITHOUT ROWID;
CREATE TABLE domains (id INTEGER PRIMARY KEY, name TEXT NOT NULL, source TEXT NOT NULL);
)";

} // namespace plotloom::storage
