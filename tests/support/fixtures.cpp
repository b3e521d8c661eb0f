#include "tests/support/fixtures.h"

#include "model/core/tables/encoding.h"
#include "model/project/example.h"
#include "model/project/storage/connection.h"
#include "model/project/storage/journal.h"
#include "model/story/links.h"

namespace plotloom::test {

const Registry& registry()
{
    static const Registry plugins(Registry::installedFolder());
    return plugins;
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    if (QFileInfo(path(name)).isFile() && isDatabase(contentsOfFile(path(name)))) {
        QFile::remove(path(name));
    }
    must(writeFile(path(name), bytes));
    return path(name);
}

QStringList Scratch::fileNames() const
{
    return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name);
}

QByteArray contentsOfFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qUtf8Printable(path));
    }
    return file.readAll();
}

Result<void> writeEdit(const QString& path, const Edit& edit)
{
    return storage::transact(path, storage::Access::Write, [&](SQLite::Database& database) {
        storage::store(database, edit);
        return Result<void>();
    });
}

Book sketchBook(const QStringList& lines, const QString& name)
{
    Book book{.id = newId<BookId>(), .name = name};
    QStringList targets;
    for (const QString& line : lines) {
        Passage passage{.name = line.section('>', 0, 0).trimmed()};
        passage.text = "This is " + passage.name + '.';
        for (const QString& target : line.section('>', 1).split(' ', Qt::SkipEmptyParts)) {
            passage.text += "\n[[" + target + "]]";
            targets += target;
        }
        passage.choices = choicesFromLinks(passage.text);
        book.add(passage);
    }
    QSet<QString> names;
    for (const Passage& passage : std::as_const(book.passages)) {
        names += passage.name;
    }
    for (const QString& target : std::as_const(targets)) {
        if (!names.contains(target) && !target.startsWith("missing")) {
            names += target;
            book.add({.name = target, .text = "The end.", .tags = {endingTag}});
        }
    }
    book.starts = {book.passages.constFirst().id};
    book.resolveChoices();
    return book;
}

Book randomBook(int size, double linkChance, bool withLoops, Random& random)
{
    QStringList lines;
    for (int from = 0; from < size; ++from) {
        QString line = QString::number(from) + " >";
        for (int to = withLoops ? 0 : from + 1; to < size && from + 1 < size; ++to) {
            line += random.chance(linkChance) ? ' ' + QString::number(to) : QString();
        }
        lines += line;
    }
    return sketchBook(lines);
}

QStringList linksOf(const Book& book)
{
    QStringList links;
    for (const Passage& passage : book.passages) {
        for (const Choice& choice : passage.choices) {
            if (book.find(choice.to)) {
                links += passage.name + '>' + book.nameOf(choice.to);
            }
        }
    }
    links.sort();
    links.removeDuplicates();
    return links;
}

const Passage& passageNamed(const Book& book, const QString& name)
{
    const Passage* passage = book.find(book.idsByName().value(name));
    if (!passage) {
        qFatal("There is no passage %s", qUtf8Printable(name));
    }
    return *passage;
}

QList<QList<PassageId>> allStories(const Book& book, int visits)
{
    QList<QList<PassageId>> stories;
    QList<QList<PassageId>> open;
    for (const PassageId start : book.starts) {
        open += QList{start};
    }
    while (!open.isEmpty()) {
        const QList<PassageId> path = open.takeLast();
        const Passage& last = *book.find(path.last());
        if (last.isEnding()) {
            stories += path;
        }
        for (const Choice& choice : last.choices) {
            if (choice.to && path.count(choice.to) < visits) {
                open += path + QList{choice.to};
            }
        }
    }
    return stories;
}

QString frozenProjectFile(int format)
{
    return sourceFolder() + "/tests/frozen/format-" + QString::number(format) + ".plotloom";
}

const Project& exampleProject()
{
    static Progress progress;
    static const Project project = must(buildExample(registry(), 1, progress));
    return project;
}

} // namespace plotloom::test
