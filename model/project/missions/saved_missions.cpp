#include "model/project/missions/saved_missions.h"

#include "model/mission/curve_table.h"
#include "model/mission/domain_text.h"
#include "model/mission/mission_json.h"
#include "model/mission/performance_text.h"

#include <QJsonArray>

namespace plotloom {
namespace {

QJsonObject curveJson(const Curve& curve)
{
    QJsonArray keys;
    for (const Curve::Key& key : curve.keys) {
        keys += QJsonObject{{"position", key.position},
                            {"performance", key.performance},
                            {"segment", segmentName(key.segment)}};
    }
    return {{"name", curve.name}, {"relative", curve.isRelative}, {"measure", curve.measure}, {"keys", keys}};
}

QList<Curve> curvesIn(const QJsonObject& saved)
{
    QList<Curve> curves;
    for (const QJsonValue json : saved["curves"].toArray()) {
        Curve curve{.name = json["name"].toString(),
                    .isRelative = json["relative"].toBool(),
                    .measure = json["measure"].toString()};
        for (const QJsonValue key : json["keys"].toArray()) {
            curve.keys +=
                Curve::Key{key["position"].toDouble(), key["performance"].toDouble(),
                           segmentNamed(key["segment"].toString()).value_or(Curve::Segment::Straight)};
        }
        std::ranges::stable_sort(curve.keys, {}, &Curve::Key::position);
        if (!curve.keys.isEmpty()) {
            curves += curve;
        }
    }
    return curves;
}

const QString domainSourceKey = "domainSource";

} // namespace

SavedMission missionToSave(const Project& project, const MissionDesigner& designer, const MissionAim& aim,
                           Spacing spacing, const Mission& mission)
{
    return {.aim = aim,
            .spacing = spacing,
            .model = designer.modelName(),
            .backend =
                project.model(PluginKind::Skills, designer.modelName()).value_or(StoredModel()).backend,
            .domainSource = domainText(project).value_or(QString()),
            .domain = designer.domain(),
            .mission = mission};
}

QString suggestedName(const MissionAim& aim)
{
    return Tr::tr("%1 for %2")
        .arg(aim.curves.value(0).name, aim.player.isEmpty() ? Tr::tr("a new player") : aim.player);
}

Result<QList<SavedMission>> missionsForOthers(const Project& project, const MissionDesigner& designer,
                                              const PreviewRequest& preview, Progress& progress)
{
    const MissionRequest request = unplayed(requestFor(preview, designer.domain()));
    QList<SavedMission> missions;
    for (const QString& player : preview.others) {
        const auto theirs = designer.generate(player, request, progress);
        if (!theirs) {
            return failure(theirs);
        }
        missions +=
            missionToSave(project, designer, {player, preview.aim.curves}, request.spacing, theirs->first());
        missions.last().name = suggestedName(missions.last().aim);
    }
    return missions;
}

QJsonObject savedMissionJson(const SavedMission& saved)
{
    QJsonObject json = missionToJson(saved.mission, saved.domain);
    QJsonArray curves;
    std::ranges::transform(saved.aim.curves, std::back_inserter(curves), curveJson);
    json["name"] = saved.name;
    json["player"] = saved.aim.player;
    json["curves"] = curves;
    json["spacing"] = saved.spacing == Spacing::Even ? "even" : "authored";
    json["model"] = saved.model;
    json["backend"] = saved.backend;
    json["domain"] = saved.domain.name;
    return json;
}

QJsonObject savedMissionJson(const Record& record)
{
    QJsonObject json = record.contents;
    json.remove(domainSourceKey);
    json["name"] = record.name;
    return json;
}

Outcome saveMission(const Project& project, const SavedMission& saved)
{
    Record record{newId<RecordId>(), savedMissionKind,
                  unusedName(saved.name, namesOf(project.recordsOf(savedMissionKind))),
                  savedMissionJson(saved)};
    record.contents.remove("name");
    record.contents[domainSourceKey] = saved.domainSource;
    return {addition(Tr::tr("Save mission"), record), Tr::tr("Saved the mission “%1”.").arg(record.name)};
}

Result<Record> findSavedMission(const Project& project, const QString& name)
{
    const QList<Record> records = project.recordsOf(savedMissionKind);
    const auto found = std::ranges::find(records, name, &Record::name);
    if (found == records.end()) {
        return failure("unknown-mission", name, Tr::tr("The project has no saved mission of this name."),
                       records.isEmpty() ? Tr::tr("Save one with: plotloom missions save")
                                         : Tr::tr("Give one of: %1.").arg(listSome(namesOf(records))));
    }
    return *found;
}

Result<SavedMission> savedMissionOf(const Record& record)
{
    const QJsonObject& json = record.contents;
    const QString source = json[domainSourceKey].toString();
    const QList<Curve> curves = curvesIn(json);
    if (curves.isEmpty()) {
        return failure("bad-mission", record.name, Tr::tr("The saved mission has no curve."),
                       Tr::tr("Delete it, and save another."));
    }
    return parseDomain(source, record.name).and_then([&](const Domain& domain) {
        return missionFromJson(json, domain, record.name).map([&](const Mission& mission) {
            return SavedMission{record.name,
                                {json["player"].toString(), curves},
                                json["spacing"] == "even" ? Spacing::Even : Spacing::Authored,
                                json["model"].toString(),
                                json["backend"].toString(),
                                source,
                                domain,
                                mission};
        });
    });
}

Outcome removeSavedMission(const Record& record)
{
    return {removal(Tr::tr("Delete “%1”").arg(record.name), record),
            Tr::tr("Deleted the mission “%1”.").arg(record.name)};
}

TextTable savedMissionTable(const Project& project)
{
    TextTable table{.header = {Tr::tr("Name"), Tr::tr("Player"), Tr::tr("Curve"), Tr::tr("Model"),
                               Tr::tr("Seed"), Tr::tr("Distance")}};
    table.setLocalFrom(table.header.size() - 1);
    for (const Record& record : project.recordsOf(savedMissionKind)) {
        const QJsonObject& json = record.contents;
        table.rows += QStringList{record.name,
                                  json["player"].toString(),
                                  namesOf(curvesIn(json)).join(", "),
                                  json["model"].toString(),
                                  QString::number(json["seed"].toInteger()),
                                  gapText(measuresFromJson(json))};
    }
    return table;
}

} // namespace plotloom
