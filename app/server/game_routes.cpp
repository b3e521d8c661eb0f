#include "app/server/fields.h"
#include "app/server/routes.h"
#include "model/core/limits.h"
#include "model/drama/told_text.h"
#include "model/mission/mission_json.h"
#include "model/project/missions/mission_design.h"
#include "model/project/serving/game_requests.h"
#include "model/project/serving/receipts.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QSemaphore>

namespace plotloom::server {
namespace {

QJsonObject plotPointToJson(const StoryLibrary& library, const Branch& branch, qsizetype told)
{
    const Book& book = library.manager().book(branch.best.book);
    const Passage& passage = *book.find(branch.next);
    const QList<PassageId> path = branch.best.path.first(told + 1);
    QJsonArray names;
    for (const PassageId each : path) {
        names += book.nameOf(each);
    }
    QJsonObject json{{"book", book.name},
                     {"passage", passage.name},
                     {"path", names},
                     {"choice", choiceAtEndOf(book, path)},
                     {"text", toldProse(book, passage)},
                     {"tags", QJsonArray::fromStringList(passage.tags)},
                     {"ending", passage.isEnding()}};
    if (library.hasModel()) {
        json["predicted"] = library.scale().clamp(branch.best.predicted);
    }
    return json;
}

GameTurn readGameTurn(Fields& fields)
{
    return {.task = fields.id("task", Fields::Required),
            .level = int(fields.wholeNumber("level", limits::level).value_or(0)),
            .time = fields.number("time")};
}

std::optional<qint64> readSeed(Fields& fields)
{
    return fields.wholeNumber("seed", std::numeric_limits<Seed>::max());
}

/// Never a file, as on the command line: a game has no business with this machine's files.
Result<Curve> curveInProject(const Project& project, const QString& name)
{
    const auto found = std::ranges::find(project.curves, name, &Curve::name);
    if (found != project.curves.end()) {
        return *found;
    }
    return failure("unknown-curve", excerpt(name), Tr::tr("The project has no such curve."),
                   project.curves.isEmpty()
                       ? Tr::tr("Draw one in the studio, or import one.")
                       : Tr::tr("Give one of: %1.").arg(listSome(namesOf(project.curves))));
}

class GameApi {
public:
    GameApi(ServedProject& project, const Registry& registry, Progress& stopping)
        : m_project(project), m_registry(registry), m_stopping(stopping)
    {
    }

    Result<QJsonObject> status(Fields& /*fields*/)
    {
        const auto project = m_project.snapshot();
        const int retrainings = m_project.models().retrainings();
        const auto edition = m_project.models().edition();
        QJsonArray models;
        for (const StoredModel& model : edition->inUse) {
            models += QJsonObject{{"name", model.name},
                                  {"kind", kindName(model.kind)},
                                  {"backend", model.backend},
                                  {"current", !project->isOutOfDate(model)}};
        }
        const auto rowsOf = [&](PluginKind kind) {
            qint64 rows = 0;
            project->forEachBatch(kind, [&](const auto& batch) { rows += batch.data.rows.size(); });
            return rows;
        };
        return QJsonObject{{"books", QJsonArray::fromStringList(namesOf(project->books))},
                           {"curves", QJsonArray::fromStringList(namesOf(project->curves))},
                           {"models", models},
                           {"retrainings", retrainings},
                           {"ratings", rowsOf(PluginKind::Stories)},
                           {"turns", rowsOf(PluginKind::Skills)}};
    }

    Result<QJsonObject> nextPlotPoint(Fields& fields)
    {
        const QString player = fields.id("player", Fields::Required);
        const NamedStory story{fields.text("book"), fields.texts("path")};
        const bool wantsBest = fields.oneOf("mode", {"choose", "random"}) == "choose";
        Random random(Seed(readSeed(fields).value_or(QRandomGenerator::global()->generate())));
        const auto edition = m_project.models().edition();
        const auto ways = fields.finish().and_then([&]() -> Result<WaysOn> {
            return edition->stories
                       ? waysOn(*m_project.snapshot(), *edition->stories, player, story, wantsBest, random)
                       : failure(edition->stories);
        });
        return ways.map([&](const WaysOn& found) {
            QJsonArray points;
            for (const Branch& branch : found.branches) {
                points += plotPointToJson(*edition->stories, branch, story.path.size());
            }
            const QJsonValue next = points.takeAt(0);
            return QJsonObject{
                {"next", next}, {"alternatives", points}, {"personalised", found.isPersonalised}};
        });
    }

    Result<QJsonObject> postRating(Fields& fields)
    {
        const NamedStory story{fields.text("book"), fields.texts("path", Fields::Required)};
        const double rating = fields.number("rating", Fields::Required).value_or(0);
        const auto edition = m_project.models().edition();
        return post(fields, [&](const Project& project, const QString& player) {
            // A rating is taken even while no story can be told.
            const Scale scale =
                edition->stories ? edition->stories->scale() : scaleToAskOn(project.ratings());
            return ratingFromGame(project, m_project.intake(), scale, player, story, rating);
        });
    }

    Result<QJsonObject> postTurns(Fields& fields)
    {
        QList<GameTurn> turns;
        fields.forEachObject("turns", [&](Fields& entry) {
            GameTurn& turn = turns.emplaceBack(readGameTurn(entry));
            turn.performance = entry.number("performance", Fields::Required).value_or(0);
            turn.measure = entry.id("measure");
            turn.mission = entry.id("mission");
            turn.battle = entry.id("battle");
        });
        return post(fields, [&](const Project& project, const QString& player) {
            return turnsFromGame(project, m_project.intake(), player, turns);
        });
    }

    Result<QJsonObject> forecast(Fields& fields)
    {
        const QString player = fields.id("player", Fields::Required);
        const QString measure = fields.id("measure");
        QList<GameTurn> plan;
        fields.forEachObject("turns", [&](Fields& entry) { plan += readGameTurn(entry); });
        return fields.finish()
            .and_then([&] { return m_project.models().edition()->predictorOf(measure); })
            .map([&](const SkillPredictor& predictor) {
                QJsonArray forecasts;
                for (const Prediction& each :
                     forecastForGame(*m_project.snapshot(), predictor, player, plan)) {
                    const bool isKnown = predictor.tasks.indexOf(plan.at(forecasts.size()).task) != noIndex;
                    QJsonObject json{{"predicted", each.value}, {"known", isKnown}};
                    if (each.deviation) {
                        json["deviation"] = *each.deviation;
                    }
                    forecasts += json;
                }
                return QJsonObject{{"measure", predictor.measure}, {"forecasts", forecasts}};
            });
    }

    Result<QJsonObject> nextMission(Fields& fields)
    {
        const QString player = fields.id("player", Fields::Required);
        const QString curveName = fields.text("curve", Fields::Required);
        const Spacing spacing =
            fields.oneOf("spacing", {"authored", "even"}) == "even" ? Spacing::Even : Spacing::Authored;
        const auto seed = Seed(readSeed(fields).value_or(1));
        Project project = *m_project.snapshot();
        const auto curve = fields.finish().and_then([&] { return curveInProject(project, curveName); });
        if (!curve) {
            return failure(curve);
        }
        constexpr int patienceMs = 10'000;
        if (!m_searches.tryAcquire(1, patienceMs)) {
            return failure("busy", {}, Tr::tr("Too many missions are being made at once."),
                           Tr::tr("Try again."));
        }
        const QSemaphoreReleaser release(m_searches);
        const auto edition = m_project.models().edition();
        project.models = edition->models;
        return MissionDesigner::open(project, m_registry, edition->skillModelName)
            .and_then([&](const MissionDesigner& designer) {
                return designer.design(player, *curve, spacing, seed, m_stopping)
                    .map([&](const Mission& mission) {
                        QJsonObject json = missionToJson(mission, designer.domain());
                        json["player"] = player;
                        return json;
                    });
            });
    }

private:
    /// Stores some rows, unless a post of the same id has done so.
    Result<QJsonObject> post(Fields& fields,
                             const std::function<Result<Change>(const Project&, const QString&)>& rows)
    {
        const QString id = fields.id("id", Fields::Required);
        const QString player = fields.id("player", Fields::Required);
        bool isRepeated = false;
        const auto once = [&](const Project& project) {
            return receiptFor(project, player, id, fields.canonical())
                .and_then([&](const std::optional<Change>& receipt) {
                    isRepeated = !receipt;
                    return receipt ? rows(project, player).map([&](const Change& growth) {
                        return Edit{{}, {growth, *receipt}};
                    })
                                   : Result<Edit>();
                });
        };
        return fields.finish().and_then([&] { return m_project.change(player, once); }).map([&] {
            return QJsonObject{{"id", id}, {"repeated", isRepeated}};
        });
    }

    ServedProject& m_project;
    Registry m_registry;
    Progress& m_stopping;
    /// A search uses every core, so more at once would only keep the other requests waiting.
    QSemaphore m_searches{2};
};

} // namespace

QList<Route> gameRoutes(ServedProject& project, const Registry& registry, Progress& stopping)
{
    const auto api = std::make_shared<GameApi>(project, registry, stopping);
    const auto route = [&](const QString& method, const QString& name,
                           Result<QJsonObject> (GameApi::*action)(Fields&)) {
        return Route{method, "/api/v1/" + name, Access::Game, [api, action](const Request& request) {
                         Fields fields(request.body);
                         return ((*api).*action)(fields).map(jsonReply);
                     }};
    };
    return {{"GET", "/openapi.json", Access::Anyone,
             [](const Request& /*request*/) { return fileReply("openapi.json", "application/json"); }},
            route("GET", "status", &GameApi::status),
            route("POST", "next-plot-point", &GameApi::nextPlotPoint),
            route("POST", "ratings", &GameApi::postRating),
            route("POST", "turns", &GameApi::postTurns),
            route("POST", "forecast", &GameApi::forecast),
            route("POST", "next-mission", &GameApi::nextMission)};
}

} // namespace plotloom::server
