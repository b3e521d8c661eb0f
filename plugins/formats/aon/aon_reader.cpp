#include "plugins/formats/aon/aon_reader.h"

#include "model/story/passage_limit.h"
#include "model/story/tags.h"
#include "plugins/formats/aon/section.h"
#include "plugins/support/markup/entities.h"
#include "plugins/support/markup/tag_glance.h"

#include <QRegularExpression>
#include <QSet>

namespace plotloom::aon {
namespace {

/// Where <gamebook> starts, if it is the first element. Otherwise -1.
qsizetype findRoot(const QString& xml)
{
    static const QRegularExpression root(
        R"(\A\s*+(?=<)(?:[^<]++|<!--[\s\S]*?-->|<[?!](?:[^<>"']++|"[^"]*+"|'[^']*+')*+)*+(<gamebook)[\s>])");
    return root.match(xml).capturedStart(1);
}

/// Gives characters for entities that name one, and a visible placeholder for the rest.
class Entities : public QXmlStreamEntityResolver {
public:
    QString resolveUndeclaredEntity(const QString& name) override
    {
        const QString character = namedCharacter(name.startsWith("ch.") ? name.mid(3) : name);
        // Links are only ever attributes, so no text is lost with them.
        if (character.isEmpty() && !name.startsWith("link.")) {
            m_unknown += name;
        }
        return character.isEmpty() ? '[' + name + ']' : escapeMarkup(character);
    }

    Diagnostics doubts(const QString& path)
    {
        m_unknown.removeDuplicates();
        if (m_unknown.isEmpty()) {
            return {};
        }
        return {warning("unread-entities", path,
                        Tr::tr("Entities are not loaded, so these stand as names in square brackets: %1.")
                            .arg(listSome(m_unknown)),
                        Tr::tr("Paste in their text if the book needs it."))};
    }

private:
    QStringList m_unknown;
};

Failure badXml(const QXmlStreamReader& xml, const QString& place)
{
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        return failure("truncated-file", place, Tr::tr("The file is truncated: it ends before </gamebook>."),
                       Tr::tr("Download or copy it again."));
    }
    return failure("bad-xml", place, Tr::tr("The XML is not well formed: %1").arg(xml.errorString()),
                   Tr::tr("Correct the tags on or just before this line."));
}

/// All sections in the order in which they open. The first is the book itself.
class Outline {
public:
    void add(const QXmlStreamReader& xml, qsizetype line)
    {
        const QString element = xml.name().toString();
        if (xml.isStartElement() && (element == "section" || element == "gamebook")) {
            Section section;
            section.id = xml.attributes().value("id").toString();
            section.line = line;
            // The sections that hold the numbered ones have the same class.
            section.isNumbered = xml.attributes().value("class") == u"numbered" && section.id != "numbered";
            if (section.isNumbered && !m_open.isEmpty()) {
                m_sections[m_open.constLast()].isNumbered = false;
            }
            if (m_open.isEmpty()) {
                m_language = xml.attributes().value("xml:lang").toString();
            }
            m_open += m_sections.size();
            m_sections += section;
        } else if (xml.isEndElement() && (element == "section" || element == "gamebook")) {
            m_open.removeLast();
        } else if (xml.isStartElement()) {
            m_sections[m_open.constLast()].open(element, xml.attributes());
        } else if (xml.isEndElement()) {
            m_sections[m_open.constLast()].close();
        } else if (xml.isCharacters() && !m_open.isEmpty()) {
            m_sections[m_open.constLast()].addText(xml.text());
        }
    }

    Result<Book> toBook(const QString& path) const
    {
        QHash<QString, QString> names;
        for (const Section& section : m_sections) {
            if (section.isNumbered) {
                names[section.id] = nameOf(section);
            }
        }
        Book book{.name = m_sections.first().title()};
        QSet<QString> taken;
        for (const Section& section : m_sections) {
            if (!section.isNumbered) {
                addNote(book, section);
                continue;
            }
            Passage passage = section.toPassage(names);
            passage.name = nameOf(section);
            if (passage.name.isEmpty() || taken.contains(passage.name)) {
                return failure("passage-name", placeOf(path, section.line),
                               Tr::tr("This section has no number of its own."),
                               Tr::tr("Give it an id and a title that no other section has."));
            }
            taken += passage.name;
            book.add(passage);
        }
        if (book.passages.isEmpty()) {
            return failure("no-passages", path, Tr::tr("This Project Aon book has no numbered sections."),
                           Tr::tr("Choose a gamebook, not a companion or a handbook."));
        }
        book.starts = {book.idsByName().value("1", book.passages.constFirst().id)};
        if (!m_language.isEmpty()) {
            book.metadata["language"] = m_language.section('-', 0, 0);
        }
        book.resolveChoices();
        return book;
    }

private:
    static QString nameOf(const Section& section)
    {
        return section.title().isEmpty() ? nameFromId(section.id) : section.title();
    }

    static void addNote(Book& book, const Section& section)
    {
        if (!section.text().isEmpty()) {
            book.notes += Note{nameOf(section), section.text(),
                               book.passages.isEmpty() ? QStringList() : QStringList{backMatterTag}};
        }
    }

    QList<Section> m_sections;
    QList<qsizetype> m_open;
    QString m_language;
};

bool hasTooManySections(QStringView xml)
{
    qsizetype sections = 0;
    qsizetype numbered = 0;
    for (auto tag = nextTag(xml, 0); tag; tag = nextTag(xml, tag->end)) {
        if (tag->name == u"section" && !tag->isEndTag) {
            const bool isNumbered =
                tag->valueAfter(u"class=") == u"numbered" && tag->valueAfter(u"id=").startsWith(u"sect");
            numbered += isNumbered ? 1 : 0;
            if (isPastPassageLimit(++sections, numbered)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool isGamebook(const QString& xml)
{
    return findRoot(xml) >= 0;
}

Result<ImportedBooks> read(const BookSource& file, Progress& progress)
{
    const Result<QString>& text = file.text;
    if (!text) {
        return failure(text);
    }
    const qsizetype root = findRoot(*text);
    if (root < 0) {
        return failure("wrong-kind", file.path, Tr::tr("This is not Project Aon XML: it has no <gamebook>."),
                       Tr::tr("Choose the book's XML file, or another format."));
    }
    if (hasTooManySections(*text)) {
        return tooManyPassages(file.path);
    }
    const qsizetype linesSkipped = text->first(root).count('\n');
    Entities entities;
    QXmlStreamReader xml(text->sliced(root));
    xml.setEntityResolver(&entities);
    Outline outline;
    while (!xml.atEnd()) {
        if (!progress.report(double(xml.characterOffset()), double(text->size()))) {
            return cancelled();
        }
        xml.readNext();
        outline.add(xml, linesSkipped + xml.lineNumber());
    }
    if (xml.hasError()) {
        return badXml(xml, placeOf(file.path, linesSkipped + xml.lineNumber()));
    }
    return outline.toBook(file.path).map(
        [&](const Book& book) { return ImportedBooks{{book}, entities.doubts(file.path)}; });
}

} // namespace plotloom::aon
