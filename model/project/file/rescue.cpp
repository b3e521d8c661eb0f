#include "model/project/file/rescue.h"

#include "model/project/storage/query.h"
#include "model/project/storage/salvage.h"
#include "model/story/links.h"

#include <QTemporaryDir>

namespace plotloom {
namespace {

using storage::Query;

/// Gives rows whose owner is gone a new one, and drops those that mean nothing without what is gone.
void mendRows(SQLite::Database& database)
{
    Query(database, "INSERT INTO books SELECT DISTINCT book, ? || ' ' || book, '[]', '{}' FROM passages "
                    "WHERE book NOT IN (SELECT id FROM books)")
        .run(Tr::tr("Rescued book"));
    Query(database, "INSERT INTO curves SELECT DISTINCT curve, ? || ' ' || curve, 0, '' FROM curve_keys "
                    "WHERE curve NOT IN (SELECT id FROM curves)")
        .run(Tr::tr("Rescued curve"));
    Query(database,
          "INSERT INTO batches SELECT batch, iif(max(length(items)) > 0, 'ratings', 'plays'), ? FROM parts "
          "WHERE batch NOT IN (SELECT id FROM batches) GROUP BY batch")
        .run(Tr::tr("Rescued rows"));
    QList<qint64> unsound;
    for (Query part(database, "SELECT rowid, checksum, rows FROM parts"); part.next();) {
        if (storage::checksumOf(part.view(2)) != part.integer(1)) {
            unsound += part.integer(0);
        }
    }
    // The part stays for its names, which the next ones use.
    for (const qint64 row : std::as_const(unsound)) {
        Query(database, "UPDATE parts SET rows = x'', checksum = ? WHERE rowid = ?")
            .run(storage::checksumOf({}), row);
    }
    database.exec("DELETE FROM parts AS p WHERE names IS NULL AND NOT EXISTS (SELECT 1 FROM parts WHERE "
                  "batch = p.batch "
                  "AND revision = p.revision AND number < p.number AND names IS NOT NULL)");
}

/// The batches that have lost rows, whose exclusions would now name other rows.
QSet<qint64> shortenedBatches(SQLite::Database& database)
{
    QSet<qint64> ids;
    Query batch(
        database,
        "SELECT batch FROM parts GROUP BY batch HAVING count(*) <= max(number) OR min(length(rows)) = 0");
    while (batch.next()) {
        ids += batch.integer(0);
    }
    return ids;
}

/// A link in a passage's text gives its choice back, though without its condition.
void restoreChoices(Book& book, QStringList& losses)
{
    QStringList restored;
    QStringList bare;
    for (Passage& passage : book.passages) {
        if (passage.choices.isEmpty()) {
            passage.choices = choicesFromLinks(passage.text);
            if (!passage.choices.isEmpty() || !passage.tags.contains(endingTag)) {
                (passage.choices.isEmpty() ? bare : restored) += passage.name;
            }
        }
    }
    if (!restored.isEmpty()) {
        losses +=
            Tr::tr(
                "In “%1”, these passages got their choices back from their text, without any conditions: %2.")
                .arg(book.name, listSome(restored));
    }
    if (!bare.isEmpty()) {
        losses +=
            Tr::tr("In “%1”, these passages may have lost their choices: %2.").arg(book.name, listSome(bare));
    }
}

/// SQLite does not notice when the last page of a long text is blanked.
void trimBlankedTexts(Project& project, QStringList& losses)
{
    const auto trim = [&](QString& text, const QString& name) {
        if (text.contains(QChar(0))) {
            text.remove(QChar(0));
            losses += Tr::tr("Part of the text of “%1” is lost.").arg(name);
        }
    };
    for (Book& book : project.books) {
        for (Passage& passage : book.passages) {
            trim(passage.text, passage.name);
        }
        for (Note& note : book.notes) {
            trim(note.text, note.name);
        }
    }
    for (StoredDomain& domain : project.domains) {
        trim(domain.source, domain.name);
    }
}

/// What a table or a list holds, in the user's words.
QString contentsName(const QString& table)
{
    if (QStringList{"batches", "parts", "exclusions", "ratings", "plays"}.contains(table)) {
        return Tr::tr("ratings and plays");
    }
    const QMap<QString, QString> names{
        {"models", Tr::tr("models")},       {"curves", Tr::tr("curves")},
        {"curve_keys", Tr::tr("curves")},   {"domains", Tr::tr("the domain")},
        {"snapshots", Tr::tr("snapshots")}, {"records", Tr::tr("experiments, missions and readings")}};
    return names.value(table, Tr::tr("books"));
}

QString nameOfEntry(SQLite::Database& database, const QString& table, qint64 id)
{
    Query row(database, qUtf8Printable("SELECT name FROM " + table + " WHERE id = ?"));
    return row.with(id).next() ? row.text(0) : QString();
}

/// Turns links to lost passages into broken links, which the checks then list.
void mendBook(Book& book, QStringList& losses)
{
    if (std::ranges::any_of(book.starts, [&](PassageId start) { return !book.find(start); })) {
        losses += Tr::tr("“%1” has lost a passage that it starts with.").arg(book.name);
    }
    QStringList lost;
    for (const Passage& passage : std::as_const(book.passages)) {
        for (const Choice& choice : passage.choices) {
            if (choice.to && !book.find(choice.to) && !book.deleted.contains(choice.to)) {
                book.deleted.insert(choice.to, choice.target);
                lost += choice.target;
            }
        }
    }
    book.resolveChoices();
    book.starts.removeIf([&](PassageId start) { return !book.find(start); });
    if (book.starts.isEmpty() && !book.passages.isEmpty()) {
        book.starts += book.passages.constFirst().id;
    }
    if (!lost.isEmpty()) {
        losses += Tr::tr("“%1” has lost %n passage(s) that others link to: %2.", nullptr, int(lost.size()))
                      .arg(book.name, listSome(lost));
    }
}

Project readWhatFits(SQLite::Database& database, bool lacksChoices, QStringList& losses)
{
    Project project;
    storage::forEachList([&](const QString& list, auto member, auto read) {
        const bool isData = list == "ratings" || list == "plays";
        const QString ids =
            "SELECT id FROM " + (isData ? "batches WHERE kind = '" + list + '\'' : list) + " ORDER BY id";
        for (Query row(database, qUtf8Printable(ids)); row.next();) {
            try {
                project.*member += read(database, {row.integer(0), row.integer(0)});
            } catch (const storage::Inconsistent& /*error*/) {
                losses += Tr::tr("“%2” cannot be read (%1).")
                              .arg(contentsName(list),
                                   list == "exclusions"
                                       ? Tr::tr("Excluded rows")
                                       : nameOfEntry(database, isData ? "batches" : list, row.integer(0)));
            }
        }
    });
    trimBlankedTexts(project, losses);
    for (Book& book : project.books) {
        if (lacksChoices) {
            restoreChoices(book, losses);
        }
        mendBook(book, losses);
    }
    const QSet<qint64> shortened = shortenedBatches(database);
    project.exclusions.removeIf(
        [&](const Exclusion& exclusion) { return shortened.contains(exclusion.batch.value); });
    if (!shortened.isEmpty()) {
        losses +=
            Tr::tr("%n set(s) of ratings or plays lost rows, and none of their rows is excluded any more.",
                   nullptr, int(shortened.size()));
    }
    return project;
}

} // namespace

Result<Rescued> rescueProject(const QString& path)
{
    const QTemporaryDir scratch;
    Rescued rescued;
    QStringList losses;
    const auto read =
        storage::salvage(path, scratch.path(), [&](SQLite::Database& rows, const QStringList& damagedTables) {
            if (!damagedTables.isEmpty()) {
                QStringList names;
                std::ranges::transform(damagedTables, std::back_inserter(names), contentsName);
                names.removeDuplicates();
                losses += Tr::tr("The file is damaged where it keeps: %1.").arg(names.join("; "));
            }
            mendRows(rows);
            rescued.project = readWhatFits(rows, damagedTables.contains("choices"), losses);
        });
    if (!read) {
        return failure(read);
    }
    if (rescued.project == Project()) {
        return failure("nothing-rescued", path, Tr::tr("Nothing of a project was found in this file."),
                       Tr::tr("Restore a backup."));
    }
    if (!losses.isEmpty()) {
        rescued.losses += Diagnostic{
            Severity::Warning,
            "rescued-in-part",
            path,
            Tr::tr("Some of the project may be missing."),
            Tr::tr("Check what is listed, and train the models again. A backup may hold what is missing."),
            losses};
    }
    return rescued;
}

} // namespace plotloom
