#include "model/project/models/training.h"
#include "tests/app/server/site.h"
#include "tests/support/user_settings.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom::test {
namespace {

/// The places at which a value breaks a schema, for the keywords that the description uses.
QStringList breachesOf(const QJsonValue& value, QJsonValue schema, const QJsonValue& schemas,
                       const QString& place)
{
    if (schema[u"$ref"].isString()) {
        schema = schemas[schema[u"$ref"].toString().section('/', -1)];
    }
    const QMap<QString, bool> hasType{
        {"object", value.isObject()},
        {"array", value.isArray()},
        {"string", value.isString()},
        {"boolean", value.isBool()},
        {"number", value.isDouble()},
        {"integer", value.isDouble() && value.toDouble() == std::trunc(value.toDouble())}};
    const bool isListed = !schema[u"enum"].isArray() || schema[u"enum"].toArray().contains(value);
    QStringList breaches =
        hasType.value(schema[u"type"].toString()) && isListed ? QStringList() : QStringList(place);
    const QJsonObject properties = schema[u"properties"].toObject();
    for (const QString& name : schema[u"required"].toVariant().toStringList() + value.toObject().keys()) {
        // The further keys of a mission are those of the command, and described with it.
        if (properties.contains(name) || !place.contains("next-mission")) {
            breaches += breachesOf(value[name], properties[name], schemas, place + '.' + name);
        }
    }
    for (const QJsonValue item : value.toArray()) {
        breaches += breachesOf(item, schema[u"items"], schemas, place + "[]");
    }
    return breaches;
}

QByteArray printedBy(const QStringList& arguments)
{
    QProcess program;
    program.start(plotloomProgram(), arguments);
    program.waitForFinished(-1);
    return program.readAllStandardOutput();
}

QJsonObject taleRating(const QString& id, const QString& player, const QString& path, double rating)
{
    return {{"id", id},
            {"player", player},
            {"path", QJsonArray::fromStringList(path.split(' '))},
            {"rating", rating}};
}

QString storyToldTo(WebClient& game, const QString& player)
{
    QJsonValue next;
    do {
        next = game.post("/api/v1/next-plot-point",
                         {{"player", player}, {"book", next[u"book"]}, {"path", next[u"path"]}})
                   .json()
                   .value("next");
    } while (!next[u"ending"].toBool(true));
    return next[u"path"].toVariant().toStringList().join(' ');
}

QJsonObject fireTurns(const QString& id, double performance)
{
    QJsonArray turns;
    for (int turn = 0; turn < 12; ++turn) {
        turns += QJsonObject{{"task", "fire"}, {"level", 1}, {"performance", performance}};
    }
    return {{"id", id}, {"player", id}, {"turns", turns}};
}

} // namespace

class GameApiTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDescriptionAndTheRoutesAgree()
    {
        const Site site(exampleProject());
        WebClient game = site.game();
        const QJsonValue description = WebClient(site.address()).get("/openapi.json").json();
        const QJsonValue schemas = description[u"components"][u"schemas"];
        QStringList described;
        for (const QString& path : description[u"paths"].toObject().keys()) {
            const QString method = description[u"paths"][path].toObject().keys().join("");
            const QJsonValue operation = description[u"paths"][path][method];
            described += method.toUpper() + ' ' + path;
            const QJsonValue body = operation[u"requestBody"][u"content"][u"application/json"];
            const QJsonObject example = body[u"example"].toObject();
            const WebAnswer answer =
                method == "get" ? game.get(path.toUtf8()) : game.post(path.toUtf8(), example);
            QVERIFY2(answer.status == 200, answer.body);
            const QJsonValue reply =
                operation[u"responses"][u"200"][u"content"][u"application/json"][u"schema"];
            QCOMPARE(breachesOf(answer.json(), reply, schemas, path), QStringList());
            QCOMPARE(WebClient(site.address(), "wrong")
                         .request(method.toUpper().toUtf8(), path.toUtf8(), {})
                         .status,
                     401);
            if (method == "post") {
                QCOMPARE(breachesOf(example, body[u"schema"], schemas, "request"), QStringList());
                checkFields(game, path.toUtf8(), example,
                            schemas[body[u"schema"][u"$ref"].toString().section('/', -1)]);
            }
        }
        QStringList routes = site.service->apiRoutes();
        routes.sort();
        described.sort();
        QCOMPARE(described, routes);
        QCOMPARE(breachesOf(game.get("/nowhere").json(), schemas[u"Error"], schemas, "error"), QStringList());
        QVERIFY(!breachesOf(QJsonObject{{"id", 1}}, schemas[u"Receipt"], schemas, "wrong").isEmpty());
    }

    void itAnswersAsTheCommandsDo()
    {
        const Site site(exampleProject());
        WebClient game = site.game();
        const auto firstOf = [&](const QString& command, const QStringList& flags) {
            return QJsonDocument::fromJson(printedBy(QStringList{command, site.path(), "--json"} + flags))
                .array()
                .at(0);
        };
        QCOMPARE(storyToldTo(game, "tactician-1"),
                 firstOf("story", {"--player", "tactician-1"})[u"path"].toVariant().toStringList().join(' '));

        QCOMPARE(game.post("/api/v1/turns", fireTurns("weak", 0)).status, 200);
        QCOMPARE(
            game.post("/api/v1/next-mission", {{"player", "weak"}, {"curve", "waves"}, {"seed", 7}}).json(),
            firstOf("mission", {"--player", "weak", "--curve", "waves", "--seed", "7"}).toObject());

        QCOMPARE(game.post("/api/v1/turns", fireTurns("strong", 2)).status, 200);
        const auto forecast = [&](const QString& player) {
            const QJsonArray plan{QJsonObject{{"task", "fire"}, {"level", 1}}};
            return game.post("/api/v1/forecast", {{"player", player}, {"turns", plan}})
                .json()
                .value("forecasts")[0][u"predicted"]
                .toDouble();
        };
        QVERIFY(forecast("weak") < forecast("stranger") && forecast("stranger") < forecast("strong"));
        const QJsonArray misspelt{QJsonObject{{"task", "fire"}}, QJsonObject{{"task", "Fire"}}};
        const QJsonValue flagged =
            game.post("/api/v1/forecast", {{"player", "p"}, {"turns", misspelt}}).json().value("forecasts");
        QVERIFY(flagged[0][u"known"] == true && flagged[1][u"known"] == false);
        const Scratch scratch;
        const QString queries = scratch.write("queries.csv", "player,task,level,time\nweak,fire,1,13\n");
        PLOTLOOM_COMPARE_NEAR(
            forecast("weak"),
            printedBy({"predict", site.path(), "skills", queries}).split(',').last().toDouble(), 1e-5);
    }

    void aRetriedPostCountsOnce()
    {
        Site site(untrainedTale());
        std::atomic<int> fresh = 0;
        {
            std::vector<std::jthread> retries(8);
            for (std::jthread& retry : retries) {
                retry = std::jthread([&] {
                    fresh += int(site.game()
                                     .post("/api/v1/ratings", taleRating("first", "p", "a b", 4))
                                     .json()
                                     .value("repeated") == false);
                });
            }
        }
        QCOMPARE(fresh.load(), 1);
        WebClient game = site.game();
        for (int post = 0; post < 140; ++post) {
            QCOMPARE(game.post("/api/v1/ratings", taleRating(QString::number(post), "p", "a", 3)).status,
                     200);
        }
        QCOMPARE(game.post("/api/v1/turns", fireTurns("q", 1)).status, 200);
        site.restart();
        QCOMPARE(
            site.game().post("/api/v1/ratings", taleRating("first", "p", "a b", 4)).json().value("repeated"),
            true);
        QCOMPARE(site.game().post("/api/v1/turns", fireTurns("q", 1)).json().value("repeated"), true);
        QCOMPARE(site.game().post("/api/v1/ratings", taleRating("first", "p", "a b", 5)).status, 409);
        QCOMPARE(site.game()
                     .post("/api/v1/ratings", taleRating("first", "other", "a b", 4))
                     .json()
                     .value("repeated"),
                 false);
        QCOMPARE(site.stored().ratings().rows.size(), 142);
        QCOMPARE(site.stored().plays().rows.size(), 12);
        QCOMPARE(site.stored().ratingBatches.size(), 1);
    }

    void whatCannotBeStoredIsNotAcknowledged()
    {
        const Site site(untrainedTale());
        QVERIFY(QFile::rename(site.path(), site.path() + ".away"));
        QCOMPARE(site.game().post("/api/v1/ratings", taleRating("1", "p", "a", 4)).status, 503);
        QVERIFY(QFile::rename(site.path() + ".away", site.path()));
        QCOMPARE(site.game().post("/api/v1/ratings", taleRating("1", "p", "a", 4)).json().value("repeated"),
                 false);
        QCOMPARE(site.stored().ratings().rows.size(), 1);
    }

    void aRetrainedModelIsSwappedInWhileRequestsGoOn()
    {
        const Project project = trainedTale();
        const Site site(project, {.models = {.retrainEvery = std::chrono::seconds(1)}});
        WebClient game = site.game();
        QCOMPARE(storyToldTo(game, "new"), "a b x");
        RatingBatch opposite = project.ratingBatches.first();
        opposite.id = newId<BatchId>();
        for (Rating& row : opposite.data.rows) {
            row.value = 6 - row.value;
        }
        site.edit({{}, {Exchange<RatingBatch>{project.ratingBatches, {opposite}}}});
        QString told;
        QTRY_VERIFY_WITH_TIMEOUT((told = storyToldTo(game, "new")) != "a b x", 60'000);
        // A swap in the middle of a story makes that one a mixture.
        QCOMPARE(told.size(), 5);
        QCOMPARE(storyToldTo(game, "new"), "a c y");
        QCOMPARE(game.get("/api/v1/status").json().value("retrainings"), 1);
        QVERIFY(site.stored().models == project.models);
    }

    void retrainingKeepsToTheModelsPopulation()
    {
        Project project = trainedTale();
        project.models.first().population = Population::People;
        RatingBatch bots{newId<BatchId>(), "Bots", {.items = project.ratings().items}};
        for (int bot = 0; bot < 100; ++bot) {
            for (const Rating& row : project.ratingBatches.first().data.rows.first(4)) {
                bots.data.rows += Rating{bots.data.players.add("bot" + QString::number(bot), true), row.item,
                                         6 - row.value};
            }
        }
        project.ratingBatches += bots;
        const Site site(project, {.models = {.retrainEvery = std::chrono::seconds(1)}});
        WebClient game = site.game();
        QTRY_COMPARE_WITH_TIMEOUT(game.get("/api/v1/status").json().value("retrainings"), 1, 60'000);
        QCOMPARE(storyToldTo(game, "new"), "a b x");
        QCOMPARE(game.post("/api/v1/ratings", taleRating("1", "bot1", "a", 3)).errorCode(),
                 "simulated-player");
    }

    void aBackendThatCrashesGivesAnErrorAndTheServerCarriesOn()
    {
        const UserSettings user;
        user.addUnruly("exit", "predict");
        Site site(untrainedTale());
        QCOMPARE(site.game().post("/api/v1/turns", fireTurns("p", 1)).status, 200);
        Progress progress;
        site.edit(must(trainModel(site.stored(), registry(),
                                  {.kind = PluginKind::Skills, .backend = "unruly"}, progress))
                      .edit);
        site.restart();
        const QJsonArray plan{QJsonObject{{"task", "fire"}}};
        const WebAnswer answer = site.game().post("/api/v1/forecast", {{"player", "p"}, {"turns", plan}});
        QCOMPARE(answer.status, 503);
        PLOTLOOM_VERIFY_CONTAINS(answer.body, "last words");
        QCOMPARE(site.game().post("/api/v1/turns", fireTurns("q", 1)).status, 200);
    }

    void aSkillModelWithoutItsBackendIsReportedAtTheStart()
    {
        Project project = untrainedTale();
        project.models += StoredModel{
            .id = newId<ModelId>(), .name = "skills", .kind = PluginKind::Skills, .backend = "far-away"};
        QStringList logged;
        Site site(project, {.log = [&](const Diagnostic& diagnostic) { logged += diagnostic.toText(); }});
        site.service.reset();
        QCOMPARE(logged.filter("far-away").size(), 1);
    }

    void mistakesAreNamedAndStoreNothing()
    {
        const Project project = trainedTale();
        const Site site(project);
        const Scratch scratch;
        const QByteArray curveFile = scratch.write("curve.csv", "position,performance\n0,1\n1,1\n").toUtf8();
        const QList<std::array<QByteArray, 3>> cases{
            {"ratings", "{'id':", "400 bad-json byte 6"},
            {"ratings", "[]", "400 bad-json "},
            {"ratings", "{'id':'1','player':7,'path':['a'],'rating':3}", "400 bad-field player"},
            {"ratings", "{'id':'1','player':'p\\n','path':['a'],'rating':3}", "400 bad-field player"},
            {"ratings", "{'id':'1','player':'p','path':['a'],'rating':45}", "422 bad-rating rating"},
            {"ratings", "{'id':'1','player':'p','path':['q'],'rating':3}", "422 unknown-passage Tale"},
            {"ratings", "{'id':'1','player':'p','book':'Other','path':['a'],'rating':3}",
             "422 unknown-book Other"},
            {"turns", "{'id':'1','player':'p','turns':[{'task':'t','performance':1},{'task':'t'}]}",
             "400 bad-field turns[1].performance"},
            {"turns", "{'id':'1','player':'p','turns':[{'task':'t','performance':1,'level':0.5}]}",
             "400 bad-field turns[0].level"},
            {"next-plot-point", "{'player':'p','path':['a','x']}", "422 bad-path path"},
            {"next-plot-point", "{'player':'p','path':['a','b','x']}", "422 story-ended path"},
            {"forecast", "{'player':'p','turns':[{'task':'t'}]}", "422 no-model "},
            {"next-mission", "{'player':'p','curve':'" + curveFile + "'}",
             "422 unknown-curve " + excerpt(curveFile).toUtf8()}};
        for (const auto& [route, body, expected] : cases) {
            const WebAnswer answer =
                site.game().request("POST", "/api/v1/" + route, QByteArray(body).replace('\'', '"'));
            const QString place = answer.json().value("error")[u"place"].toString();
            QCOMPARE(QString("%1 %2 %3").arg(answer.status).arg(answer.errorCode(), place), expected);
        }
        QVERIFY(site.stored() == project);
    }

private:
    /// The route takes exactly the described fields, and needs exactly the required ones.
    static void checkFields(WebClient& game, const QByteArray& path, const QJsonObject& example,
                            const QJsonValue& schema)
    {
        const QString remedy =
            game.post(path, {{"unheardOf", 1}}).json().value("error")[u"remedy"].toString();
        QStringList taken = remedy.section(": ", 1).chopped(1).split(", ");
        taken.sort();
        QCOMPARE(taken, schema[u"properties"].toObject().keys());
        for (const QString& name : example.keys()) {
            QJsonObject without = example;
            without.remove(name);
            QCOMPARE(game.post(path, without).status == 400, schema[u"required"].toArray().contains(name));
        }
    }
};

PLOTLOOM_TEST(GameApiTest)

} // namespace plotloom::test

#include "game_api_test.moc"
