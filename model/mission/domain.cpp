#include "model/mission/domain.h"

#include "model/core/name_table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace plotloom {
namespace {

constexpr int mostOfAnything = 100;

QStringList toStrings(const QJsonValue& value)
{
    return value.toVariant().toStringList();
}

class DomainParser {
public:
    Domain parse(const QJsonObject& json)
    {
        Domain domain{.name = json["name"].toString(),
                      .performance = {json["performance"][0].toDouble(), json["performance"][1].toDouble()},
                      .measure = json["measure"].toString(),
                      .levels = toStrings(json["levels"]),
                      .rest = json["rest"].toDouble(),
                      .game = json["game"].toObject()};
        require(!domain.name.isEmpty(), "name", Tr::tr("should be text"));
        require(domain.performance.low < domain.performance.high, "performance",
                Tr::tr("should be the lowest and the highest value, such as [0, 2]"));
        require(domain.rest >= 0, "rest", Tr::tr("should not be below 0"));
        requireCount(domain.levels.size(), "levels");
        for (const QJsonValue task : json["tasks"].toArray()) {
            const QString id = task["id"].toString();
            require(!id.isEmpty(), "tasks", Tr::tr("should each have an id"));
            require(std::ranges::count(domain.tasks, id, &TaskType::id) == 0, "tasks." + id,
                    Tr::tr("is listed twice"));
            const QString name = task["name"].toString(id);
            domain.tasks += TaskType{id, name, task["plural"].toString(name)};
        }
        require(!domain.tasks.isEmpty(), "tasks", Tr::tr("should not be empty"));
        domain.challenge = parseChallenge(json["challenge"].toObject(), domain.tasks.size());

        const QJsonObject roles = json["roles"].toObject();
        for (const QString& role : roles.keys()) {
            domain.roles[role] = toStrings(roles[role]);
            require(!domain.roles[role].isEmpty(), "roles." + role, Tr::tr("should not be empty"));
        }
        for (const QJsonValue event : json["events"].toArray()) {
            domain.events += parseEvent(event.toObject(), domain);
        }
        domain.goal = parseCondition(json["goal"].toObject());
        return domain;
    }

    const QStringList& faults() const { return m_faults; }

private:
    ChallengeShape parseChallenge(const QJsonObject& json, qsizetype taskCount)
    {
        const ChallengeShape shape{.name = json["name"].toString(Tr::tr("Challenge")),
                                   .count = json["count"].toInt(),
                                   .size = json["size"].toInt(),
                                   .maxRepeats = json["maxRepeats"].toInt(json["size"].toInt()),
                                   .duration = json["duration"].toDouble(1),
                                   .effort = json["effort"].toDouble()};
        requireCount(shape.count, "challenge.count");
        requireCount(shape.size, "challenge.size");
        require(shape.maxRepeats * taskCount >= shape.size, "challenge.maxRepeats",
                Tr::tr("is too low to fill a challenge"));
        require(shape.duration > 0, "challenge.duration", Tr::tr("should be above 0"));
        return shape;
    }

    StoryEventType parseEvent(const QJsonObject& json, const Domain& domain)
    {
        static const QRegularExpression placeholder(R"(\{(\w+)\})");
        const qsizetype stage =
            QStringList{"opening", "between", "closing"}.indexOf(json["stage"].toString("between"));
        StoryEventType event{.id = json["id"].toString(),
                             .stage = StoryEventType::Stage(std::max(stage, qsizetype(0))),
                             .condition = parseCondition(json),
                             .adds = parseFacts(json["adds"]),
                             .removes = parseFacts(json["removes"]),
                             .duration = json["duration"].toDouble(1),
                             .text = json["text"].toString()};
        const QString path = "events." + event.id;
        require(stage >= 0, path + ".stage", Tr::tr("should be opening, between or closing"));
        require(event.duration > 0, path + ".duration", Tr::tr("should be above 0"));
        require(!event.text.isEmpty(), path + ".text", Tr::tr("should be text"));
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(event.text)) {
            require(match.captured(1) == "foes" || domain.roles.contains(match.captured(1)), path + ".text",
                    Tr::tr("names %1, which is not a role").arg(match.captured()));
        }
        return event;
    }

    Condition parseCondition(const QJsonObject& json)
    {
        return {parseFacts(json["needs"]), parseFacts(json["forbids"])};
    }

    Facts parseFacts(const QJsonValue& names)
    {
        Facts facts;
        for (const QString& name : toStrings(names)) {
            const auto fact = size_t(m_facts.add(name));
            require(fact < facts.size(), name, Tr::tr("is past the limit of %1 facts").arg(facts.size()));
            facts[fact % facts.size()] = true;
        }
        return facts;
    }

    void requireCount(qsizetype count, const QString& path)
    {
        require(count >= 1 && count <= mostOfAnything, path,
                Tr::tr("should number from 1 to %1").arg(mostOfAnything));
    }

    void require(bool holds, const QString& path, const QString& fault)
    {
        if (!holds) {
            m_faults += path + ": " + fault;
        }
    }

    NameTable m_facts;
    QStringList m_faults;
};

} // namespace

Result<Domain> parseDomain(const QString& json, const QString& place)
{
    const QByteArray bytes = json.toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        return failure("bad-domain", placeOf(place, bytes.left(error.offset).count('\n') + 1),
                       Tr::tr("A domain is written in JSON, and this is not: %1.").arg(error.errorString()),
                       Tr::tr("Check the commas, quotation marks and brackets there."));
    }
    DomainParser parser;
    Domain domain = parser.parse(document.object());
    if (!parser.faults().isEmpty()) {
        return Failure(Diagnostic{
            Severity::Error, "bad-domain", place, Tr::tr("This is not a complete domain."),
            Tr::tr("Correct or remove what is listed and try again."), parser.faults().mid(0, 10)});
    }
    return domain;
}

} // namespace plotloom
