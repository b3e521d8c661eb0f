#include "model/story/passage_limit.h"
#include "plugins/formats/twine/twine_html.h"
#include "plugins/support/markup/entities.h"
#include "plugins/support/markup/tag_scanner.h"
#include "plugins/support/twine/entry_count.h"
#include "plugins/support/twine/story_builder.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom::twine {
namespace {

QJsonObject metadataOf(const Tag& tag, const QStringList& usedElsewhere)
{
    QJsonObject metadata = QJsonDocument::fromJson(tag.attributes[extrasAttribute].toUtf8()).object();
    for (const auto& [name, text] : tag.attributes.asKeyValueRange()) {
        const bool isOurs = name == extrasAttribute || name == notesAttribute;
        if (!text.isEmpty() && !isOurs && !usedElsewhere.contains(name) && !metadata.contains(name)) {
            metadata[name] = attributeValue(name, text);
        }
    }
    return metadata;
}

QList<Note> parseNotes(const QString& json)
{
    QList<Note> notes;
    for (const QJsonValue note : QJsonDocument::fromJson(json.toUtf8()).array()) {
        notes +=
            Note{note["name"].toString(), note["text"].toString(), note["tags"].toVariant().toStringList()};
    }
    return notes;
}

class StoryReader {
public:
    StoryReader(const Tag& story, const QString& path) : m_story(story), m_path(path), m_builder(path)
    {
        m_builder.book().name = story.attributes["name"].simplified();
        m_builder.book().metadata = metadataOf(story, {"name", "startnode", "hidden"});
    }

    void add(const Tag& tag, TagScanner& scanner)
    {
        Book& book = m_builder.book();
        if (tag.name == "tw-passagedata") {
            const QString name = m_builder.add({.place = placeOf(m_path, tag.line),
                                                .name = tag.attributes["name"],
                                                .tags = splitTags(tag.attributes["tags"]),
                                                .metadata = metadataOf(tag, {"pid", "name", "tags"}),
                                                .text = decodeEntities(scanner.readContent(tag.name))});
            const QString pid = tag.attributes["pid"].trimmed();
            if (!pid.isEmpty() && pid == m_story.attributes.value("startnode").trimmed()) {
                book.metadata["start"] = name;
            }
        } else if (tag.name == "style" || tag.name == "script") {
            book.notes += codeNotes(tag.name == "style" ? "stylesheet" : "script", tag.content);
        } else if (tag.name == "tw-tag" && !tag.attributes["name"].isEmpty()) {
            m_tagColours[tag.attributes["name"]] = tag.attributes["color"];
        }
    }

    void finish(ImportedBooks& imported)
    {
        Book& book = m_builder.book();
        if (book.passages.isEmpty()) {
            imported.doubts +=
                warning("no-passages", placeOf(m_path, m_story.line),
                        Tr::tr("The story “%1” has no passages, so it is left out.").arg(excerpt(book.name)));
            return;
        }
        if (!m_tagColours.isEmpty() && !book.metadata.contains("tag-colors")) {
            book.metadata["tag-colors"] = QJsonObject::fromVariantMap(m_tagColours);
        }
        if (m_story.attributes.contains(notesAttribute)) {
            book.notes = parseNotes(m_story.attributes.value(notesAttribute));
        }
        imported.books += m_builder.finish();
        imported.doubts += m_builder.doubts();
    }

private:
    Tag m_story;
    QString m_path;
    StoryBuilder m_builder;
    QVariantMap m_tagColours;
};

} // namespace

QList<Note> codeNotes(const QString& tag, const QString& code)
{
    // These are the names that Twine itself gives them in Twee.
    const Note note{tag == "script" ? "StoryScript" : "StoryStylesheet", code, {tag}};
    return code.trimmed().isEmpty() ? QList<Note>() : QList{note};
}

QJsonValue attributeValue(const QString& name, const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return name == "zoom" && isNumber && std::isfinite(number) ? QJsonValue(number) : QJsonValue(text);
}

bool isTwineHtml(const QString& text)
{
    if (!startsWithTag(text) || !text.contains("tw-story", Qt::CaseInsensitive)) {
        return false;
    }
    TagScanner scanner(text);
    while (const auto tag = scanner.next()) {
        if (tag->name == "tw-storydata") {
            return true;
        }
    }
    // Some story formats put their engine first, so a file can end before its story begins.
    return scanner.isCutShort();
}

Result<ImportedBooks> readHtml(const QString& text, const QString& path, Progress& progress)
{
    if (hasTooManyPassages({text}, u"<tw-passagedata", '>')) {
        return tooManyPassages(path);
    }
    ImportedBooks imported;
    TagScanner scanner(text);
    std::optional<StoryReader> story;
    const auto lines = double(text.count('\n') + 1);
    while (const auto tag = scanner.next()) {
        if (!progress.report(double(tag->line), lines)) {
            return cancelled();
        }
        if (!story && tag->name == "tw-storydata") {
            story.emplace(*tag, path);
        } else if (story && tag->name == "tw-storydata") {
            return truncatedStory(placeOf(path, tag->line));
        } else if (story && tag->name == "/tw-storydata") {
            story->finish(imported);
            story.reset();
        } else if (story) {
            story->add(*tag, scanner);
        }
    }
    if (story || (scanner.isCutShort() && imported.books.isEmpty())) {
        return truncatedStory(placeOf(path, scanner.line()));
    }
    if (imported.books.isEmpty()) {
        return failure("no-passages", path, Tr::tr("This file holds no Twine 2 story with passages."),
                       Tr::tr("In Twine, choose Publish to File or Archive, and import that file."));
    }
    if (scanner.isCutShort()) {
        imported.doubts += warning("truncated-file", placeOf(path, scanner.line()),
                                   Tr::tr("The file is truncated, after the end of a story."),
                                   Tr::tr("If it should hold more stories, download or copy it again."));
    }
    return imported;
}

} // namespace plotloom::twine
