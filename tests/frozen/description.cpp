#include "tests/frozen/description.h"

#include "model/drama/ratings_table.h"
#include "model/mission/plays_table.h"
#include "model/project/books/book_transfer.h"
#include "model/project/books/snapshots.h"
#include "model/project/experiments/run.h"
#include "model/project/missions/curves.h"
#include "model/project/missions/domain_drafts.h"
#include "model/project/missions/saved_missions.h"
#include "model/project/models/prediction.h"
#include "model/project/serving/consent.h"
#include "model/project/serving/remote_reader.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom::test {
namespace {

template <typename Thing, typename Describe>
QJsonArray describeEach(const QList<Thing>& things, const Describe& describe)
{
    QJsonArray all;
    for (const Thing& thing : things) {
        all += describe(thing);
    }
    return all;
}

QJsonArray linesOf(const QString& text)
{
    return QJsonArray::fromStringList(text.split('\n', Qt::SkipEmptyParts));
}

QJsonObject describeBook(const Book& book)
{
    QJsonObject json = QJsonDocument::fromJson(must(exportBook(registry(), book, "json")).bytes).object();
    json["deleted"] = QJsonArray::fromStringList(book.deleted.values());
    return json;
}

QJsonObject describeModel(const Project& project, const StoredModel& model)
{
    const Scratch scratch;
    const QString queries = model.kind == PluginKind::Stories
                                ? "player,book,prefix\np1,Mill,Gate>Loft\nnew,Mill,Gate>Yard>Home\n"
                                : "player,task,time,level\np1,ice,99,1\nnew,fire,0,0\n";
    Progress progress;
    const QStringList rows = must(predictTable(project, registry(), model.kind, model.name,
                                               scratch.write("q.csv", queries.toUtf8()), progress))
                                 .csv.split('\n', Qt::SkipEmptyParts);
    const qsizetype column = rows.first().split(',').indexOf("prediction");
    return {{"name", model.name},
            {"backend", model.backend},
            {"settings", model.settings},
            {"seed", qint64(model.seed)},
            {"isOutOfDate", project.isOutOfDate(model)},
            {"typeNames", QJsonArray::fromStringList(model.typeNames)},
            {"predictions", describeEach(rows.mid(1), [&](const QString& row) {
                 return row.split(',').at(column).toDouble();
             })}};
}

QJsonObject describeRun(const Record& record)
{
    const Run run = runOf(record);
    return {{"name", run.name},
            {"backends", QJsonArray::fromStringList(run.recipe.backends)},
            {"varied", QJsonArray::fromStringList(run.recipe.varied)},
            {"cells", run.cells.size()},
            {"isUnfinished", run.isUnfinished()}};
}

QJsonObject describeSavedMission(const Record& record)
{
    const SavedMission saved = must(savedMissionOf(record));
    return {
        {"name", saved.name},
        {"curves", linesOf(curvesToCsv(saved.aim.curves, CurveLayout::Keys))},
        {"events", describeEach(saved.mission.events, [](const MissionEvent& event) { return event.text; })}};
}

} // namespace

QJsonObject describeProject(const Project& project)
{
    const auto describeSnapshot = [](const Snapshot& snapshot) {
        return QJsonObject{{"name", snapshot.name},
                           {"taken", snapshot.taken},
                           {"book", describeBook(must(bookOf(snapshot)))}};
    };
    const auto describeReading = [](const RecordedReading& reading) {
        return QJsonObject{{"player", reading.player},
                           {"step", reading.step},
                           {"ratings", describeEach(reading.ratings, std::identity())}};
    };
    return {{"books", describeEach(project.books, describeBook)},
            {"snapshots", describeEach(project.snapshots, describeSnapshot)},
            {"ratings", linesOf(ratingsToCsv(project.ratings(), project.books))},
            {"plays", linesOf(playsToCsv(project.plays()))},
            {"models", describeEach(project.models, std::bind_front(describeModel, project))},
            {"curves", linesOf(curvesToCsv(project.curves, CurveLayout::Keys))},
            {"tasks", must(domainOf(project)).tasks.size()},
            {"draft", domainTextToEdit(project).value_or(QString())},
            {"missions", describeEach(project.recordsOf(savedMissionKind), describeSavedMission)},
            {"runs", describeEach(project.recordsOf(runKind), describeRun)},
            {"readings", describeEach(recordedReadings(project), describeReading)},
            {"consent", consentText(project)},
            {"hasConsented",
             RemoteReader(project, frozenReaderKey, {.consent = consentText(project)}).hasConsented()}};
}

} // namespace plotloom::test
