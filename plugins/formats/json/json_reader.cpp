#include "model/prose/numerals.h"
#include "model/story/links.h"
#include "model/story/passage_limit.h"
#include "plugins/formats/json/book_json.h"
#include "plugins/support/state/variables_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace plotloom::json {
namespace {

/// Scripts often write a gamebook's names as numbers.
QString toName(const QJsonValue& value)
{
    return value.isDouble() ? value.toVariant().toString() : value.toString();
}

QStringList toNames(const QJsonValue& list)
{
    QStringList names;
    for (const QJsonValue name : list.toArray()) {
        names += toName(name);
    }
    return names;
}

Failure badShape(const QString& place, const QString& message)
{
    return failure("bad-book", place, message,
                   Tr::tr("Write a book as %1.")
                       .arg(R"({"starts": ["1"], "passages": [{"name": "1", "text": "…", )"
                            R"("choices": [{"to": "2", "text": "…"}]}]})"));
}

/// Fails for a key whose value would otherwise be dropped without a word.
Result<void> checkTypes(const QJsonObject& json, const QString& place)
{
    static const QMap<QString, QJsonValue::Type> types{
        {"text", QJsonValue::String},    {"choices", QJsonValue::Array},   {"tags", QJsonValue::Array},
        {"position", QJsonValue::Array}, {"starts", QJsonValue::Array},    {"notes", QJsonValue::Array},
        {"styles", QJsonValue::Object},  {"metadata", QJsonValue::Object}, {"variables", QJsonValue::Array},
        {"effects", QJsonValue::String}, {"chapter", QJsonValue::String},  {"condition", QJsonValue::String},
        {"secret", QJsonValue::Bool}};
    for (const auto& [key, type] : types.asKeyValueRange()) {
        if (json.contains(key) && !json[key].isNull() && json[key].type() != type) {
            return badShape(place, Tr::tr("“%1” holds the wrong type of value.").arg(key));
        }
    }
    return {};
}

/// Where the text says something like "turn to 12", by number.
QHash<QString, QList<TextSpan>> findReferences(const QString& text)
{
    QHash<QString, QList<TextSpan>> references;
    for (const prose::Numeral& reference : prose::findPlainReferences(text)) {
        references[text.sliced(reference.span.start, reference.span.length)] += reference.span;
    }
    return references;
}

class Reader {
public:
    explicit Reader(QString path) : m_path(std::move(path)) {}

    const Diagnostics& doubts() const { return m_doubts; }

    Result<Passage> readPassage(const QJsonObject& json, qsizetype index)
    {
        const QString place = m_path + QString(": passages[%1]").arg(index);
        Passage passage{.name = toName(json["name"]),
                        .text = json["text"].toString(),
                        .tags = toNames(json["tags"]),
                        .styles = styleLabelFromJson(json["styles"].toObject()),
                        .metadata = json["metadata"].toObject(),
                        .effects = json["effects"].toString(),
                        .chapter = json["chapter"].toString()};
        if (passage.name.trimmed().isEmpty()) {
            return badShape(place, Tr::tr("This passage has no name."));
        }
        if (m_names.contains(passage.name)) {
            return failure("passage-name", place,
                           Tr::tr("Another passage is already named “%1”.").arg(excerpt(passage.name)),
                           Tr::tr("Choose another name."));
        }
        m_names += passage.name;
        if (const QJsonArray at = json["position"].toArray(); !at.isEmpty()) {
            constexpr double farthest = 1e8;
            passage.position = QPointF(at[0].toDouble(farthest), at.last().toDouble(farthest));
            if (at.size() != 2 || passage.position->manhattanLength() >= farthest) {
                return failure("bad-book", place, Tr::tr("This position is not a point on the canvas."),
                               Tr::tr("Give two numbers such as [120, 140], or leave it out."));
            }
        }
        return checkTypes(json, place)
            .and_then([&] { return readChoices(json["choices"].toArray(), passage, place); })
            .map([&] { return passage; });
    }

private:
    Result<void> readChoices(const QJsonArray& list, Passage& passage, const QString& place)
    {
        const QList<Choice> linked = choicesFromLinks(passage.text);
        QSet<QString> linkedTargets;
        for (const Choice& choice : linked) {
            linkedTargets += choice.target;
        }
        auto references = findReferences(passage.text);
        QSet<QString> listed;
        for (const QJsonValue json : list) {
            if (auto valid = checkTypes(json.toObject(), place); !valid) {
                return valid;
            }
            Choice choice{.target = toName(json["to"]),
                          .condition = json["condition"].toString(),
                          .isSecret = json["secret"].toBool()};
            if (choice.target.isEmpty()) {
                return badShape(place, Tr::tr("A choice of “%1” has no “to”.").arg(excerpt(passage.name)));
            }
            choice.label = json["text"].toString(choice.target);
            if (json["mentions"].isArray()) {
                choice.mentions = readMentions(json["mentions"].toArray(), passage.text, place);
            } else if (!linkedTargets.contains(choice.target)) {
                choice.mentions = references.take(choice.target);
            }
            listed += choice.target;
            passage.choices += choice;
        }
        for (const Choice& choice : linked) {
            if (!listed.contains(choice.target)) {
                passage.choices += choice;
            }
        }
        return {};
    }

    /// A text that was edited in the file has moved its mentions, so their words are looked for again.
    QList<TextSpan> readMentions(const QJsonArray& list, const QString& text, const QString& place)
    {
        QList<TextSpan> mentions;
        for (const QJsonValue json : list) {
            const QString words = json["words"].toString();
            qsizetype at = json["at"].toInt(-1);
            if (at < 0 || text.mid(at, words.size()) != words) {
                const QRegularExpression whole(R"((?<!\d))" + QRegularExpression::escape(words) +
                                               R"((?!\d))");
                at = text.count(whole) == 1 ? text.indexOf(whole) : -1;
            }
            if (at >= 0 && !words.isEmpty()) {
                mentions += TextSpan{at, words.size()};
            } else {
                m_doubts += warning("lost-mention", place,
                                    Tr::tr("The reference “%1” is not where its choice says, so it will not "
                                           "follow a change of number.")
                                        .arg(excerpt(words)),
                                    Tr::tr("Correct its “at”, or write it as a [[link]]."));
            }
        }
        return mentions;
    }

    QString m_path;
    QSet<QString> m_names;
    Diagnostics m_doubts;
};

Result<QJsonObject> parse(const QString& text, const QString& path)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError) {
        return document.object();
    }
    const QByteArray whole = bytes.trimmed();
    const bool failsAtEnd = bytes.mid(error.offset).trimmed().isEmpty();
    // A comma before the last brace fails at the end too, as a missing object.
    const bool stopsEarly =
        !whole.endsWith('}') || (failsAtEnd && error.error != QJsonParseError::MissingObject);
    if (stopsEarly && whole.startsWith('{') && error.error != QJsonParseError::GarbageAtEnd) {
        return failure("truncated-file", placeOf(path, whole.count('\n') + 1),
                       Tr::tr("The file is truncated: it ends before its last brace."),
                       Tr::tr("Copy or export it again."));
    }
    return failure("bad-json", placeOf(path, bytes.left(error.offset).count('\n') + 1),
                   Tr::tr("This is not valid JSON: %1.").arg(error.errorString()),
                   Tr::tr("Check the commas, quotation marks and brackets on or just before this line, "
                          "and remove any comments."));
}

Result<QList<PassageId>> readStarts(const QJsonObject& json, const Book& book, const QString& path)
{
    const auto ids = book.idsByName();
    QStringList names = toNames(json["starts"]);
    if (!json["starts"].isArray()) {
        // Twine's own JSON has one "start".
        names += json.contains("start") ? toName(json["start"]) : book.passages.first().name;
    }
    names.removeDuplicates();
    QList<PassageId> starts;
    for (const QString& name : std::as_const(names)) {
        if (!ids.contains(name)) {
            return failure("no-start", path + ": starts",
                           Tr::tr("The book starts at “%1”, which does not exist.").arg(excerpt(name)),
                           Tr::tr("Give the name of one of its passages."));
        }
        starts += ids[name];
    }
    return starts;
}

} // namespace

Result<ImportedBooks> read(const QString& text, const QString& path, Progress& progress)
{
    const auto parsed = parse(text, path);
    if (const auto valid = parsed.and_then([&](const QJsonObject& json) { return checkTypes(json, path); });
        !valid) {
        return failure(valid);
    }
    const QJsonObject& json = *parsed;
    const QJsonArray passages = json["passages"].toArray();
    if (passages.isEmpty()) {
        return badShape(path, Tr::tr("This JSON has no list of passages."));
    }
    if (passages.size() > limits::passages) {
        return tooManyPassages(path);
    }
    const auto variables = state::variablesFromJson(json["variables"].toArray(), path);
    if (!variables) {
        return failure(variables);
    }
    Book book{.name = toName(json["name"]), .metadata = json["metadata"].toObject(), .variables = *variables};
    Reader reader(path);
    for (qsizetype i = 0; i < passages.size(); ++i) {
        if (!progress.report(double(i), double(passages.size()))) {
            return cancelled();
        }
        const auto passage = reader.readPassage(passages[i].toObject(), i);
        if (!passage) {
            return failure(passage);
        }
        book.add(*passage);
    }
    for (const QJsonValue note : json["notes"].toArray()) {
        book.notes += Note{toName(note["name"]), note["text"].toString(), toNames(note["tags"])};
    }
    book.resolveChoices();
    return readStarts(json, book, path).map([&](const QList<PassageId>& starts) {
        book.starts = starts;
        return ImportedBooks{{book}, reader.doubts()};
    });
}

} // namespace plotloom::json
