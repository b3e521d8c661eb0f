#include "tests/support/prose.h"

#include "model/project/books/book_transfer.h"

namespace plotloom::test {

Result<ImportedBooks> importProse(const QByteArray& bytes, const Settings& settings)
{
    const Scratch scratch;
    Progress progress;
    return readBookFile(registry(), {scratch.write("book", bytes), {}, settings}, progress);
}

Book proseBook(const QByteArray& bytes, const Settings& settings)
{
    return must(importProse(bytes, settings)).books.first();
}

QString passageList(const Book& book)
{
    QStringList names;
    for (const Passage& passage : book.passages) {
        names += passage.name;
    }
    return names.join(' ');
}

QString linkList(const Book& book)
{
    return linksOf(book).join(' ');
}

QStringList labelsOf(const Passage& passage)
{
    QStringList labels;
    for (const Choice& choice : passage.choices) {
        labels += choice.label;
    }
    return labels;
}

Tale::Tale(int size, Random& random) : targets(size)
{
    const QStringList sentences{"The lamp gutters and the stairs creak beneath you.",
                                "A heron watches from the roof of the flooded mill.",
                                "Lose 2 STAMINA points for the cold.",
                                "The ferryman, who has SKILL 7 and STAMINA 9, says nothing.",
                                "Someone has chalked the year 1848 on the door of room 3.",
                                "You count 4 coins into the dish and wait for an answer."};
    for (int section = 1; section <= size; ++section) {
        QStringList narrative;
        for (int count = 3 + int(random.below(3)); count > 0; --count) {
            narrative += sentences[random.below(sentences.size())];
        }
        narratives += narrative.join(' ');
        if (section > 1) {
            targets[random.below(section - 1)] += section;
        }
    }
}

QString Tale::paragraph(int section, const QString& phrase) const
{
    QString text = narratives[section - 1];
    for (const int target : targets[section - 1]) {
        text += " If you dare, " + phrase.arg(target) + '.';
    }
    return targets[section - 1].isEmpty() ? text + " Your adventure ends here." : text;
}

QStringList Tale::lines(const QString& heading, const QString& phrase, int width) const
{
    QStringList lines;
    for (int section = 1; section <= narratives.size(); ++section) {
        lines << heading.arg(section) << QString();
        for (const QString& word : paragraph(section, phrase).split(' ')) {
            if (lines.last().size() + word.size() >= width) {
                lines += QString();
            }
            lines.last() += lines.last().isEmpty() ? word : ' ' + word;
        }
        lines += QString();
    }
    return lines;
}

QString Tale::links() const
{
    QStringList links;
    for (qsizetype from = 0; from < targets.size(); ++from) {
        for (const int target : targets[from]) {
            links += QString("%1>%2").arg(from + 1).arg(target);
        }
    }
    links.sort();
    return links.join(' ');
}

} // namespace plotloom::test
