#include "model/project/missions/mission_export.h"

#include "model/core/csv.h"
#include "model/mission/narration.h"
#include "model/mission/performance_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace plotloom {
namespace {

QString optionalNumber(std::optional<double> value)
{
    return value ? csvNumber(*value) : QString();
}

QString missionCsvHeader()
{
    return csvLine({"event", "kind", "position", "type", "tasks", "level", "measure", "target", "predicted",
                    "low", "high", "result", "text", "player", "seed", "model", "curve"});
}

QString missionCsvRows(const SavedMission& saved)
{
    const Domain& domain = saved.domain;
    QString csv;
    const QStringList origin{saved.aim.player, QString::number(saved.mission.seed), saved.model,
                             namesOf(saved.aim.curves).join(';')};
    int number = 0;
    for (const MissionEvent& event : saved.mission.events) {
        const QStringList start{QString::number(++number), event.challenge ? "challenge" : "story",
                                csvNumber(event.position)};
        if (!event.challenge) {
            csv += csvLine(start + QStringList(event.type) + QStringList(8, QString()) +
                           QStringList(event.text) + origin);
            continue;
        }
        QStringList tasks;
        for (const int task : event.challenge->tasks) {
            tasks += QString(domain.tasks[task].id).replace('\\', "\\\\").replace(';', "\\;");
        }
        for (qsizetype measure = 0; measure < event.outlooks.size(); ++measure) {
            const Outlook& outlook = event.outlooks[measure];
            csv +=
                csvLine(start +
                        QStringList{domain.shapes[event.challenge->shape].id, tasks.join(';'),
                                    QString::number(event.challenge->level),
                                    saved.mission.measures.value(measure).measure,
                                    optionalNumber(outlook.target), csvNumber(outlook.predicted),
                                    outlook.interval ? csvNumber(outlook.interval->low) : QString(),
                                    outlook.interval ? csvNumber(outlook.interval->high) : QString(),
                                    optionalNumber(measure == 0 ? event.result : std::nullopt), event.text} +
                        origin);
        }
    }
    return csv;
}

/// One paragraph, in which nothing is taken for markup.
QString inertMarkdown(const QString& text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>&|~#$]|^[-+=]))");
    static const QRegularExpression numbering(R"(^(\d+)([.)]))");
    QString line = text.simplified();
    return line.replace(markup, R"(\\1)").replace(numbering, R"(\1\\2)");
}

QString missionMarkdown(const SavedMission& saved)
{
    QStringList paragraphs{"# " + inertMarkdown(saved.name), inertMarkdown(describeOrigin(saved))};
    int number = 0;
    for (const MissionEvent& event : saved.mission.events) {
        paragraphs += event.challenge ? "> " + inertMarkdown(summarise(event, ++number, saved.domain))
                                      : inertMarkdown(event.text);
    }
    for (const Diagnostic& doubt : saved.mission.warnings()) {
        paragraphs += '*' + inertMarkdown(doubt.toText()) + '*';
    }
    return paragraphs.join("\n\n") + '\n';
}

} // namespace

std::optional<MissionFormat> missionFormatNamed(const QString& name)
{
    static const QMap<QString, MissionFormat> formats{{"json", MissionFormat::Json},
                                                      {"csv", MissionFormat::Csv},
                                                      {"markdown", MissionFormat::Markdown},
                                                      {"md", MissionFormat::Markdown}};
    const auto found = formats.find(name.toLower());
    return found == formats.end() ? std::nullopt : std::optional(*found);
}

QByteArray exportedMissions(const QList<SavedMission>& missions, MissionFormat format)
{
    if (format == MissionFormat::Json) {
        QJsonArray json;
        for (const SavedMission& saved : missions) {
            json += savedMissionJson(saved);
        }
        return (json.size() == 1 ? QJsonDocument(json.first().toObject()) : QJsonDocument(json)).toJson();
    }
    const bool isCsv = format == MissionFormat::Csv;
    QStringList parts;
    std::ranges::transform(missions, std::back_inserter(parts), isCsv ? missionCsvRows : missionMarkdown);
    return (isCsv ? missionCsvHeader() + parts.join(QString()) : parts.join('\n')).toUtf8();
}

QString describeOrigin(const SavedMission& saved)
{
    return Tr::
        tr("For %1, along the curve “%2”, in the domain “%3”. Model “%4” (%5), seed %6. The forecast lies %7 "
           "from the curve.")
            .arg(saved.aim.player.isEmpty() ? Tr::tr("a new player") : saved.aim.player,
                 namesOf(saved.aim.curves).join(", "), saved.domain.name, saved.model, saved.backend,
                 QString::number(saved.mission.seed), gapText(saved.mission.measures));
}

} // namespace plotloom
