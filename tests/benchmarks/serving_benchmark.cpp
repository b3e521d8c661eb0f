#include "model/project/file/project_file.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/fixtures.h"
#include "tests/support/web.h"
#include "views/common/document.h"

#include <QEventLoop>
#include <QFile>

#include <unistd.h>

namespace plotloom::test {
namespace {

double cpuSecondsOf(qint64 process)
{
    QFile file(QString("/proc/%1/stat").arg(process));
    const QList<QByteArray> fields =
        file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QList<QByteArray>();
    return (fields.value(13).toDouble() + fields.value(14).toDouble()) / double(sysconf(_SC_CLK_TCK));
}

/// What this disk and this load cost every reply that stores something.
void reportBareCommit(const QString& path)
{
    const Book book = must(readProjectFile(path)).books.first();
    Passage passage = book.passages.first();
    reportFigure("one commit, before the server starts",
                 medianMs(21,
                          [&] {
                              passage.text += " More.";
                              must(writeEdit(path, passageEdit("Type", book, {passage})));
                          }),
                 "ms");
}

void reportReplies(const Crowd& crowd)
{
    std::vector<double> times;
    for (const Crowd::Member& member : crowd.members()) {
        times.insert(times.end(), member.replyMs.begin(), member.replyMs.end());
    }
    std::ranges::sort(times);
    reportFigure("replies", double(times.size()), "");
    reportFigure("median reply", times.at(times.size() / 2), "ms");
    reportFigure("99% of replies within", times.at(times.size() * 99 / 100), "ms", 50);
    reportFigure("slowest reply", times.back(), "ms");
}

} // namespace

/// 200 readers of the example, each with a request a second, while a studio's document types into its books
/// five times a second and the server retrains. Then the server is killed among them. PLOTLOOM_SECONDS
/// shortens it.
PLOTLOOM_BENCHMARK(serving)
{
    using namespace std::chrono_literals;
    const int seconds =
        qEnvironmentVariableIsSet("PLOTLOOM_SECONDS") ? qEnvironmentVariableIntValue("PLOTLOOM_SECONDS") : 60;
    const Scratch scratch;
    const QString path = scratch.path("served.plotloom");
    must(createProjectFile(path, exampleProject()));
    reportBareCommit(path);
    ServerProcess server({path, "--retrain", "15"});

    Document document(path, must(readProjectFile(path)));
    int failedSaves = 0;
    QObject::connect(&document, &Document::saveFailed, [&] { ++failedSaves; });
    Random random(1);
    int edits = 0;
    QTimer typing;
    QObject::connect(&typing, &QTimer::timeout, [&] {
        const Book book = random.pick(document.project().books);
        Passage passage = random.pick(book.passages);
        passage.text += " More.";
        document.commit(passageEdit("Type", book, {passage}));
        ++edits;
    });
    typing.start(200ms);

    Crowd crowd(server.address(), 200, 1s);
    QEventLoop loop;
    QTimer::singleShot(std::chrono::seconds(std::clamp(seconds, 2, 60)), Qt::PreciseTimer, &loop,
                       &QEventLoop::quit);
    loop.exec();
    const double cpuSeconds = cpuSecondsOf(server.processId());
    crowd.expectSilence();
    server.kill();
    server.waitForFinished();
    crowd.stop();
    const bool keepsEdits = document.flush() && must(readProjectFile(path)).books == document.project().books;

    reportReplies(crowd);
    reportFigure("the server's CPU time", cpuSeconds, "s");
    reportFigure("models retrained meanwhile", double(server.readAllStandardError().count("Trained again")),
                 "");
    reportFigure("edits by the studio meanwhile", edits, "");
    reportFigure("ratings acknowledged", crowd.acknowledged(), "");
    // A target of 0 would mean none.
    constexpr double none = 0.5;
    reportFigure("errors of readers and of the studio", crowd.errors() + failedSaves + int(!keepsEdits), "",
                 none);
    reportFigure("acknowledged ratings lost or doubled by the kill", crowd.miscountedIn(path), "", none);
}

} // namespace plotloom::test
