#include "model/extension/book_format.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom {
namespace {

QJsonObject toJson(const Passage& passage)
{
    QJsonArray choices;
    for (const Choice& choice : passage.choices) {
        choices += QJsonObject{{"to", choice.target}, {"text", choice.label}};
    }
    QJsonObject json{{"name", passage.name},
                     {"text", passage.text},
                     {"choices", choices},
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
    return {{"name", book.name},
            {"starts", starts},
            {"passages", passages},
            {"notes", notes},
            {"metadata", book.metadata}};
}

} // namespace

class JsonPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        return ExportedBook{QJsonDocument(toJson(book)).toJson()};
    }
};

} // namespace plotloom

#include "json_plugin.moc"
