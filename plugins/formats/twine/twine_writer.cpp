#include "plugins/formats/twine/twine_html.h"
#include "plugins/support/markup/entities.h"
#include "plugins/support/twine/outgoing_story.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace plotloom::twine {
namespace {

QString attribute(const QString& name, const QString& text)
{
    return ' ' + name + "=\"" + escapeMarkup(text) + '"';
}

QString jsonAttribute(const QString& name, const QJsonDocument& json)
{
    return attribute(name, QString::fromUtf8(json.toJson(QJsonDocument::Compact)));
}

/// Only Twine's own attributes are written as such, since a key such as "onclick" would become code.
QString metadataAttributes(QJsonObject metadata, const QStringList& known)
{
    QString attributes;
    for (const QString& name : known) {
        const QString text = metadata.value(name).toVariant().toString();
        if (!text.isEmpty()) {
            attributes += attribute(name, text);
            if (attributeValue(name, text) == metadata.value(name)) {
                metadata.remove(name);
            }
        }
    }
    return metadata.isEmpty() ? attributes
                              : attributes + jsonAttribute(extrasAttribute, QJsonDocument(metadata));
}

QString passageElement(const Entry& entry, qsizetype pid)
{
    return "<tw-passagedata" + attribute("pid", QString::number(pid)) + attribute("name", entry.name) +
           attribute("tags", entry.tags.join(' ')) +
           metadataAttributes(entry.metadata, {"position", "size"}) + '>' + escapeMarkup(entry.text) +
           "</tw-passagedata>";
}

/// All notes with the tag as one text, with a backslash in anything that would end or prolong its element.
/// In a string of JavaScript or CSS, the backslash changes nothing.
QString joinedCode(const Book& book, const QString& tag)
{
    static const QRegularExpression endTag(R"(<(?=/script|/style|!--))",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList parts;
    for (const Note& note : book.notes) {
        if (note.tags.contains(tag)) {
            parts += note.text;
        }
    }
    return parts.join('\n').replace(endTag, "<\\");
}

QString notesAsAttribute(const QList<Note>& notes)
{
    QJsonArray json;
    for (const Note& note : notes) {
        json += QJsonObject{
            {"name", note.name}, {"text", note.text}, {"tags", QJsonArray::fromStringList(note.tags)}};
    }
    return jsonAttribute(notesAttribute, QJsonDocument(json));
}

/// Takes the colours out of the metadata if the elements say all that it does.
QString tagElements(QJsonObject& metadata)
{
    const QJsonObject colours = metadata.value("tag-colors").toObject();
    QString elements;
    bool isComplete = !colours.isEmpty();
    for (const QString& tag : colours.keys()) {
        elements +=
            "<tw-tag" + attribute("name", tag) + attribute("color", colours[tag].toString()) + "></tw-tag>";
        isComplete = isComplete && !tag.isEmpty() && colours[tag].isString();
    }
    if (isComplete) {
        metadata.remove("tag-colors");
    }
    return elements;
}

} // namespace

ExportedBook writeArchive(const Book& book)
{
    OutgoingStory story = outgoingStory(book);
    const QString stylesheet = joinedCode(book, "stylesheet");
    const QString script = joinedCode(book, "script");
    QString content = R"(<style role="stylesheet" id="twine-user-stylesheet" type="text/twine-css">)" +
                      stylesheet + "</style>" +
                      R"(<script role="script" id="twine-user-script" type="text/twine-javascript">)" +
                      script + "</script>" + tagElements(story.metadata);
    QString attributes = attribute("name", book.name);
    const QString start = story.metadata.take("start").toString();
    qsizetype pid = 0;
    for (const Entry& passage : std::as_const(story.passages)) {
        content += passageElement(passage, ++pid);
        if (passage.name == start) {
            attributes += attribute("startnode", QString::number(pid));
        }
    }
    for (const Entry& note : std::as_const(story.notes)) {
        if (!note.tags.contains("script") && !note.tags.contains("stylesheet")) {
            content += passageElement(note, ++pid);
        }
    }
    attributes += metadataAttributes(story.metadata, {"creator", "creator-version", "format",
                                                      "format-version", "ifid", "options", "tags", "zoom"});
    if (book.notes != codeNotes("stylesheet", stylesheet) + codeNotes("script", script)) {
        attributes += notesAsAttribute(book.notes);
    }
    return {("<tw-storydata" + attributes + " hidden>" + content + "</tw-storydata>\n").toUtf8(),
            story.losses};
}

} // namespace plotloom::twine
