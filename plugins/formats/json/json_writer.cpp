#include "model/story/links.h"
#include "plugins/formats/json/book_json.h"
#include "plugins/support/state/variables_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace plotloom::json {
namespace {

void setUnlessEmpty(QJsonObject& json, const QString& key, const QString& text)
{
    if (!text.isEmpty()) {
        json[key] = text;
    }
}

QJsonArray choicesToJson(const Passage& passage)
{
    QSet<QString> unwritten;
    for (const Choice& choice : unwrittenChoices(passage)) {
        unwritten += choice.target;
    }
    QJsonArray choices;
    for (const Choice& choice : passage.choices) {
        QJsonArray mentions;
        for (const TextSpan& mention : choice.mentions) {
            mentions += QJsonObject{{"at", mention.start},
                                    {"words", passage.text.mid(mention.start, mention.length)}};
        }
        QJsonObject json{{"to", choice.target}, {"text", choice.label}};
        // An empty list keeps the reader from looking for a mention.
        if (!mentions.isEmpty() || unwritten.contains(choice.target)) {
            json["mentions"] = mentions;
        }
        setUnlessEmpty(json, "condition", choice.condition);
        if (choice.isSecret) {
            json["secret"] = true;
        }
        choices += json;
    }
    return choices;
}

QJsonObject toJson(const Passage& passage)
{
    QJsonObject json{{"name", passage.name},
                     {"text", passage.text},
                     {"choices", choicesToJson(passage)},
                     {"tags", QJsonArray::fromStringList(passage.tags)}};
    if (passage.position) {
        json["position"] = QJsonArray{passage.position->x(), passage.position->y()};
    }
    if (!passage.styles.isEmpty()) {
        json["styles"] = styleLabelToJson(passage.styles);
    }
    if (!passage.metadata.isEmpty()) {
        json["metadata"] = passage.metadata;
    }
    setUnlessEmpty(json, "effects", passage.effects);
    setUnlessEmpty(json, "chapter", passage.chapter);
    return json;
}

QJsonObject toJson(const Book& book)
{
    QJsonArray starts;
    for (const PassageId start : book.starts) {
        starts += book.nameOf(start);
    }
    QJsonArray passages;
    for (const Passage& passage : book.passages) {
        passages += toJson(passage);
    }
    QJsonArray notes;
    for (const Note& note : book.notes) {
        notes += QJsonObject{
            {"name", note.name}, {"text", note.text}, {"tags", QJsonArray::fromStringList(note.tags)}};
    }
    QJsonObject json{{"name", book.name},
                     {"starts", starts},
                     {"passages", passages},
                     {"notes", notes},
                     {"metadata", book.metadata}};
    if (!book.variables.isEmpty()) {
        json["variables"] = state::variablesToJson(book.variables);
    }
    return json;
}

} // namespace

QByteArray write(const Book& book)
{
    return QJsonDocument(toJson(book)).toJson();
}

} // namespace plotloom::json
