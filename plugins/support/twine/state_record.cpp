#include "plugins/support/twine/state_record.h"

#include "model/story/macros.h"
#include "plugins/support/state/losses.h"
#include "plugins/support/state/variables_json.h"
#include "plugins/support/twine/state_macros.h"

#include <QJsonDocument>

namespace plotloom::twine {
namespace {

QJsonObject recordOf(const Passage& passage)
{
    QJsonArray choices;
    for (const Choice& choice : passage.choices) {
        if (!choice.condition.isEmpty() || choice.isSecret) {
            choices += QJsonObject{{"to", choice.target},
                                   {"text", choice.label},
                                   {"condition", choice.condition},
                                   {"secret", choice.isSecret}};
        }
    }
    QJsonObject record;
    if (!choices.isEmpty()) {
        record["choices"] = choices;
    }
    if (!passage.effects.isEmpty()) {
        record["effects"] = passage.effects;
    }
    return record;
}

void apply(const QJsonObject& record, Passage& passage)
{
    passage.effects = record["effects"].toString();
    for (const QJsonValue recorded : record["choices"].toArray()) {
        for (Choice& choice : passage.choices) {
            if (recorded["to"] == choice.target && recorded["text"] == choice.label) {
                choice.condition = recorded["condition"].toString();
                choice.isSecret = recorded["secret"].toBool();
            }
        }
    }
}

QHash<QString, QString> textsOf(const Book& book)
{
    QHash<QString, QString> texts;
    for (const Passage& passage : book.passages) {
        texts[passage.name] = passage.text;
    }
    return texts;
}

} // namespace

QString formatFor(const Book& book)
{
    if (QString own = book.metadata["format"].toString(); !own.isEmpty() || !state::isUsedIn(book)) {
        return own;
    }
    const bool hasAngledMacros = std::ranges::any_of(book.passages, [](const Passage& passage) {
        return std::ranges::any_of(findCode(passage.text, Markup::Unknown), [&](const Code& code) {
            return QStringView(passage.text).sliced(code.span.start).startsWith(u"<<");
        });
    });
    // Harlowe is Twine's default, and reads Markdown's emphasis.
    return hasAngledMacros ? "SugarCube" : "Harlowe";
}

QString stateRecord(const Book& book)
{
    QVariantMap passages;
    for (const Passage& passage : book.passages) {
        if (const QJsonObject record = recordOf(passage); !record.isEmpty()) {
            passages[passage.name] = record;
        }
    }
    if (passages.isEmpty() && book.variables.isEmpty()) {
        return {};
    }
    const QJsonObject record{{"format", formatFor(book)},
                             {"format-added", formatFor(book) != book.metadata["format"].toString()},
                             {"variables", state::variablesToJson(book.variables)},
                             {"passages", QJsonObject::fromVariantMap(passages)}};
    // Two brackets only ever meet within a string, where Twine would see a link.
    return QString::fromUtf8(QJsonDocument(record).toJson()).trimmed().replace("[[", "[\\u005b");
}

std::optional<Book> withStateRestored(const Book& story, const QString& record)
{
    const QJsonObject json = QJsonDocument::fromJson(record.toUtf8()).object();
    const auto variables = state::variablesFromJson(json["variables"].toArray(), {});
    if (json.isEmpty() || !variables) {
        return std::nullopt;
    }
    Book book = story;
    book.variables = *variables;
    const QJsonObject passages = json["passages"].toObject();
    for (Passage& passage : book.passages) {
        apply(passages[passage.name].toObject(), passage);
    }
    const QString format = json["format"].toString();
    book = withoutMacros(book, format);
    if (book.passages.isEmpty() || textsOf(withMacros(book, format).book) != textsOf(story)) {
        return std::nullopt;
    }
    if (json["format-added"].toBool() && book.metadata.value("format") == format) {
        book.metadata.remove("format");
        book.metadata.remove("format-version");
    }
    return book;
}

} // namespace plotloom::twine
