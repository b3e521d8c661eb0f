#include "tests/plugins/formats/transfer.h"

#include "model/story/links.h"

namespace plotloom::test {
namespace {

QString awkwardText(Random& random, const QStringList& separators)
{
    static const QStringList words{"door",
                                   "é",
                                   "門",
                                   "🗝",
                                   "\\",
                                   "\\n",
                                   "::",
                                   "\\::",
                                   "{a}",
                                   "[b",
                                   "c]",
                                   "<1,2>",
                                   "<b>",
                                   "&amp;",
                                   "&",
                                   "\"",
                                   "'",
                                   "</script>",
                                   "</tw-passagedata>",
                                   "<!--",
                                   "#",
                                   "//",
                                   "/*",
                                   "*",
                                   "_",
                                   "`",
                                   "~",
                                   "=",
                                   "+",
                                   "-",
                                   "VAR",
                                   "TODO:",
                                   "END",
                                   "<>",
                                   "%1",
                                   "$x"};
    QString text = random.pick(words);
    for (int count = random.below(5); count > 0; --count) {
        text += random.pick(separators) + random.pick(words);
    }
    return text;
}

QString awkwardName(Random& random, const QStringList& taken)
{
    for (;;) {
        if (QString name = awkwardText(random, {"", " "}); isLinkable(name) && !taken.contains(name)) {
            return name;
        }
    }
}

Passage awkwardPassage(Random& random, const QString& name, const QStringList& names)
{
    Passage passage{.name = name, .text = awkwardText(random, {" ", " ", "\n", "\n\n"})};
    for (int count = random.below(4); count > 0; --count) {
        passage.text += '\n' + linkMarkup(awkwardText(random, {" "}), random.pick(names));
    }
    passage.choices = choicesFromLinks(passage.text);
    if (random.chance(0.5)) {
        passage.tags = {awkwardText(random, {""}), "dark"};
        passage.styles = {{"fighter", random.uniform()}};
        passage.metadata = {{"size", "200,100"}, {"mood", awkwardText(random, {" ", "\n"})}};
    }
    if (random.chance(0.8)) {
        passage.position = QPointF(random.uniform(-500, 500), random.below(900));
    }
    return passage;
}

} // namespace

Result<ImportedBooks> importBytes(const QByteArray& bytes)
{
    const Scratch scratch;
    Progress progress;
    return readBookFile(registry(), {scratch.write("book", bytes)}, progress);
}

Book importedBook(const QByteArray& bytes)
{
    return must(importBytes(bytes)).books.constFirst();
}

ExportedBook exported(const Book& book, const QString& format, const Settings& settings)
{
    return must(exportBook(registry(), book, format, settings));
}

QStringList codesOf(const Diagnostics& diagnostics)
{
    QStringList codes;
    for (const Diagnostic& diagnostic : diagnostics) {
        codes += diagnostic.code;
    }
    return codes;
}

Book mentioningBook()
{
    Book book{.name = "The Ford"};
    book.starts += book.add({.name = "1",
                             .text = "To wade, turn to 2. To wait, turn to 3.",
                             .choices = {{"2", "To wade", {{17, 1}}}, {"3", "To wait", {{37, 1}}}}});
    book.add({.name = "2", .text = "You climb the bank.", .choices = {{"4", "Climb", {{4, 14}}}}});
    book.add({.name = "3", .text = "A ferry comes.", .choices = {{"4", "Pay the fare"}}});
    book.add({.name = "4", .text = "You are across.", .tags = {endingTag}});
    book.resolveChoices();
    return book;
}

Book awkwardBook(Random& random)
{
    QStringList names;
    for (int count = 2 + random.below(6); count > 0; --count) {
        names += awkwardName(random, names);
    }
    Book book{.name = awkwardText(random, {" "}),
              .metadata = {{"ifid", "0F0E4D2A-7B1C-4E55-9A3D-6C2B8E1F7A90"},
                           {"zoom", 0.6},
                           {"tag-colors", QJsonObject{{"dark", "purple"}}},
                           {"series", awkwardText(random, {" "})}}};
    for (const QString& name : std::as_const(names)) {
        book.add(awkwardPassage(random, name, names));
    }
    book.starts = {book.passages.constLast().id};
    if (random.chance(0.3)) {
        book.starts += book.passages.constFirst().id;
    }
    const QList<QStringList> kinds{{}, {"script"}, {"stylesheet"}, {"back-matter"}};
    for (int count = random.below(4); count > 0; --count) {
        book.notes += Note{random.pick(names), awkwardText(random, {" ", "\n"}), random.pick(kinds)};
    }
    book.resolveChoices();
    return book;
}

} // namespace plotloom::test
