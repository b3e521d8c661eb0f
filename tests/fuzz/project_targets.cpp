#include "app/server/connection.h"
#include "app/server/gate.h"
#include "app/server/routes.h"
#include "model/drama/ratings_table.h"
#include "model/mission/plays_table.h"
#include "model/project/books/snapshots.h"
#include "model/project/experiments/run.h"
#include "model/project/file/project_file.h"
#include "model/project/file/rescue.h"
#include "model/project/missions/saved_missions.h"
#include "model/project/models/skill_prediction.h"
#include "model/project/models/story_prediction.h"
#include "model/project/models/story_training.h"
#include "model/project/overview.h"
#include "model/project/storage/loose_rows.h"
#include "model/project/storage/query.h"
#include "model/project/stories/recorded_readings.h"
#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace plotloom::test {
namespace {

bool predictsWith(const Project& project, const StoredModel& model)
{
    const auto firstRows = [](const QString& csv) {
        return StreamedFile{"q", csv.section('\n', 0, 4).toUtf8()};
    };
    static const StreamedFile ratings =
        firstRows(ratingsToCsv(smallProject().ratings(), smallProject().books));
    static const StreamedFile plays = firstRows(playsToCsv(smallProject().plays()));
    Progress progress;
    if (model.kind == PluginKind::Skills) {
        return predictPlays(project, registry(), model.name, plays, progress).has_value();
    }
    const auto predictor = loadStoryModel(project, registry(), model.name);
    return predictor && predictRatings(project, *predictor, ratings, progress);
}

void openEverything(const Project& project)
{
    overviewOf(project);
    ratingsToCsv(project.ratings(), project.books);
    playsToCsv(project.plays());
    recordedReadings(project);
    for (const Record& record : project.recordsOf(savedMissionKind)) {
        savedMissionOf(record);
    }
    for (const Record& record : project.recordsOf(runKind)) {
        runOf(record).status();
    }
}

bool readsProject(const QByteArray& input)
{
    const QString path = fileHolding(input);
    auto project = readProjectFile(path);
    if (!project) {
        project = rescueProject(path).map([](const Rescued& rescued) { return rescued.project; });
    }
    if (project) {
        openEverything(*project);
    }
    return project.has_value();
}

/// The smallest that SQLite has, so that short inputs have many.
constexpr qint64 smallPageBytes = 512;

bool readsPages(const QByteArray& input)
{
    qsizetype rows = 0;
    storage::forEachLooseRow(input, smallPageBytes, [&](const storage::LooseRow& /*row*/) { ++rows; });
    return rows > 0;
}

QList<QByteArray> pageSeeds()
{
    const Scratch scratch;
    SQLite::Database database(scratch.path("pages").toStdString(),
                              SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    database.exec("PRAGMA page_size = " + std::to_string(smallPageBytes) + "; CREATE TABLE t (a, b, c, d)");
    storage::Query insert(database, "INSERT INTO t VALUES (?, ?, 0.5, NULL)");
    for (const qsizetype size : {1, 100, 1500}) {
        insert.run(size * size, QString::fromUtf8(sampleFile("example/sample/gamebook.txt").left(size)));
    }
    return {contentsOfFile(scratch.path("pages"))};
}

/// What a project holds as packed bytes. The first byte picks a model or the snapshot, and the second whether
/// the rest is the model's vocabulary or its state.
bool readsPacked(const QByteArray& input)
{
    if (input.size() < 2) {
        return false;
    }
    Project project = smallProject();
    const qsizetype index = uchar(input[0]) % (project.models.size() + 1);
    if (index == project.models.size()) {
        return bookOf({.contents = project.snapshots[0].contents.left(1) + qCompress(input.sliced(2))})
            .has_value();
    }
    StoredModel& model = project.models[index];
    (input[1] % 2 == 0 ? model.state : model.vocabulary) = input.sliced(2);
    return predictsWith(project, model);
}

QList<QByteArray> packedSeeds()
{
    QList<QByteArray> seeds;
    char index = 0;
    for (const StoredModel& model : smallProject().models) {
        seeds += QByteArray(1, index) + '0' + model.state;
        seeds += QByteArray(1, index++) + '1' + model.vocabulary;
    }
    return seeds << QByteArray(1, index) + '0' + qUncompress(smallProject().snapshots[0].contents.sliced(1));
}

/// The server's routes, on a socket that leads nowhere but back here.
class Counter {
public:
    bool answers(const QByteArray& requests)
    {
        std::array<int, 2> ends{};
        ensure(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0, "there are sockets");
        send(ends[0], requests.constData(), size_t(requests.size()), MSG_DONTWAIT);
        shutdown(ends[0], SHUT_WR);
        fcntl(ends[1], F_SETFL, O_NONBLOCK);
        bool isAnswered = false;
        const auto handler = [&](const server::Request& request) {
            const auto reply = answer(request);
            isAnswered = reply.has_value();
            return reply ? *reply : server::errorReply(reply.error());
        };
        server::converse(ends[1], {}, handler, [count = 0]() mutable { return ++count < 4; });
        std::ranges::for_each(ends, close);
        return isAnswered;
    }

private:
    Result<server::Reply> answer(const server::Request& request) const
    {
        const auto route = std::ranges::find(m_routes, request.path, &server::Route::path);
        if (route == m_routes.end()) {
            return failure("no-route", request.path, {});
        }
        return m_gate.checkHost(request)
            .and_then([&] { return m_gate.checkOrigin(request, route->access); })
            .and_then([&] { return route->answer(request); });
    }

    Scratch m_scratch;
    QString m_path = m_scratch.write("served", contentsOfFile(frozenProjectFile(projectFormatVersion)));
    Progress m_stopping;
    ServedProject m_project{m_path,
                            must(readProjectFile(m_path)),
                            registry(),
                            {.retrainEvery = {}},
                            [](const Diagnostic& /*diagnostic*/) {}};
    server::Gate m_gate;
    QList<server::Route> m_routes =
        server::readerRoutes(m_project, {}) + server::gameRoutes(m_project, registry(), m_stopping);
};

bool answersRequest(const QByteArray& input)
{
    static Counter counter;
    // A change to a body would seldom come with the right length, so "LENGTH" stands for it.
    const qsizetype bodyLength = input.size() - input.indexOf("\r\n\r\n") - 4;
    return counter.answers(QByteArray(input).replace("LENGTH", QByteArray::number(bodyLength)));
}

QList<QByteArray> requestSeeds()
{
    const auto post = [](const QByteArray& route, const QByteArray& body) {
        return "POST /api/v1/" + route + " HTTP/1.1\r\nHost: localhost:1\r\nContent-Length: LENGTH\r\n\r\n" +
               body;
    };
    return {"GET /api/v1/status HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer a\r\n\r\n",
            post("next-plot-point", R"({"player": "p", "book": "Mill", "path": ["Gate"]})"),
            post("ratings", R"({"id": "r", "player": "p", "book": "Mill", "path": ["Gate"], "rating": 4})"),
            post("turns",
                 R"({"id": "t", "player": "p", "turns": [{"task": "ice", "level": 1, "performance": 1}]})"),
            post("forecast", R"({"player": "p", "turns": [{"task": "ice", "level": 2}]})")};
}

QList<QByteArray> projectSeeds()
{
    return {contentsOfFile(frozenProjectFile(projectFormatVersion))};
}

} // namespace

FuzzTargets projectTargets()
{
    return {{"packed", {readsPacked, packedSeeds}},
            {"pages", {readsPages, pageSeeds}},
            {"project", {readsProject, projectSeeds}},
            {"request", {answersRequest, requestSeeds}}};
}

} // namespace plotloom::test
