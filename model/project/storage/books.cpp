#include "model/project/storage/query.h"
#include "model/project/storage/storage.h"

namespace plotloom::storage {
namespace {

QJsonArray toJson(const QList<TextSpan>& mentions)
{
    QJsonArray json;
    for (const TextSpan& mention : mentions) {
        json += QJsonArray{mention.start, mention.length};
    }
    return json;
}

QList<TextSpan> toMentions(const QJsonArray& json, const QString& text)
{
    QList<TextSpan> mentions;
    for (const QJsonValue pair : json) {
        const TextSpan mention{pair[0].toInt(), pair[1].toInt()};
        if (mention.start < 0 || mention.length < 0 || mention.end() > text.size()) {
            throw Inconsistent{"choices"};
        }
        mentions += mention;
    }
    return mentions;
}

void insertPassages(SQLite::Database& database, BookId book, const QList<Passage>& passages)
{
    Query insertPassage(database, "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Query insertChoice(database, "INSERT INTO choices VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const Passage& passage : passages) {
        const auto& at = passage.position;
        insertPassage.run(book, passage.id, passage.name, passage.text, passage.tags,
                          at ? std::optional(at->x()) : std::nullopt,
                          at ? std::optional(at->y()) : std::nullopt, styleLabelToJson(passage.styles),
                          passage.metadata);
        int number = 0;
        for (const Choice& choice : passage.choices) {
            insertChoice.run(book, passage.id, number++, choice.target, choice.to, choice.label,
                             toJson(choice.mentions));
        }
    }
}

QList<Passage> readPassages(SQLite::Database& database, BookId book)
{
    QList<Passage> passages;
    Query row(database,
              "SELECT id, name, text, tags, x, y, styles, metadata FROM passages WHERE book = ? ORDER BY id");
    Query choice(database, "SELECT target_name, label, mentions, target FROM choices "
                           "WHERE book = ? AND passage = ? ORDER BY number");
    for (row.with(book); row.next();) {
        Passage passage{.id = {row.integer(0)},
                        .name = row.text(1),
                        .text = row.text(2),
                        .tags = row.strings(3),
                        .styles = styleLabelFromJson(row.object(6)),
                        .metadata = row.object(7)};
        if (!row.isNull(4)) {
            passage.position = QPointF(row.real(4), row.real(5));
        }
        for (choice.with(book, passage.id); choice.next();) {
            passage.choices += Choice{choice.text(0),
                                      choice.text(1),
                                      toMentions(choice.array(2), passage.text),
                                      {choice.integer(3)}};
        }
        passages += std::move(passage);
    }
    return passages;
}

} // namespace

QList<Book> readBooks(SQLite::Database& database)
{
    QList<Book> books;
    Query note(database, "SELECT name, text, tags FROM notes WHERE book = ? ORDER BY number");
    for (Query row(database, "SELECT id, name, starts, metadata FROM books ORDER BY id"); row.next();) {
        Book book{.id = {row.integer(0)}, .name = row.text(1), .metadata = row.object(3)};
        for (const QJsonValue start : row.array(2)) {
            book.starts += PassageId{start.toInteger()};
        }
        book.passages = readPassages(database, book.id);
        for (note.with(book.id); note.next();) {
            book.notes += Note{note.text(0), note.text(1), note.strings(2)};
        }
        books += std::move(book);
    }
    return books;
}

void write(SQLite::Database& database, const Exchange<Book>& change)
{
    runForEach(database, "DELETE FROM books WHERE id = ?", change.before);
    Query insertBook(database, "INSERT INTO books VALUES (?, ?, ?, ?)");
    Query insertNote(database, "INSERT INTO notes VALUES (?, ?, ?, ?, ?)");
    for (const Book& book : change.after) {
        QJsonArray starts;
        for (const PassageId start : book.starts) {
            starts += start.value;
        }
        insertBook.run(book.id, book.name, starts, book.metadata);
        insertPassages(database, book.id, book.passages);
        int number = 0;
        for (const Note& note : book.notes) {
            insertNote.run(book.id, number++, note.name, note.text, note.tags);
        }
    }
}

void write(SQLite::Database& database, const PassageExchange& change)
{
    Query remove(database, "DELETE FROM passages WHERE book = ? AND id = ?");
    for (const Passage& passage : change.before) {
        remove.run(change.book, passage.id);
    }
    insertPassages(database, change.book, change.after);
}

} // namespace plotloom::storage
