#include "tests/benchmarks/programs.h"

#include "model/core/parallel.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/fixtures.h"

#include <QFileInfo>
#include <QProcess>

namespace plotloom::test {

ProgramRun measureProgram(int runs, const QString& program, const QStringList& arguments,
                          const std::function<void()>& prepare)
{
    const Scratch scratch;
    std::vector<ProgramRun> all;
    while (std::ssize(all) < runs) {
        if (prepare) {
            prepare();
        }
        // A child of this process would count its parent's memory as its own. One of GNU time does not.
        QProcess process;
        const double ms = medianMs(1, [&] {
            process.start("time", QStringList{"-f", "%M", "-o", scratch.path("peak"), program} + arguments);
            process.waitForFinished(-1);
        });
        if (process.error() != QProcess::UnknownError || process.exitCode() != 0) {
            qFatal("%s failed, or GNU time is missing: %s", qUtf8Printable(program),
                   process.readAllStandardError().constData());
        }
        all.push_back(
            {ms, contentsOfFile(scratch.path("peak")).toDouble() / 1024, process.readAllStandardOutput()});
    }
    std::ranges::sort(all, {}, &ProgramRun::ms);
    return all[all.size() / 2];
}

QString builtProgram(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

std::optional<Training> trainPeer(Peer peer, const QString& folder, int runs, const QString& settings)
{
    const bool isLibmf = peer == Peer::Libmf;
    const QString environment = qEnvironmentVariable("PLOTLOOM_PEERS");
    const QString program = environment + (isLibmf ? "/bin/Rscript" : "/bin/python");
    if (environment.isEmpty() || !QFileInfo::exists(program)) {
        return std::nullopt;
    }
    QStringList arguments{sourceFolder() + "/tests/benchmarks/peers/" +
                              (isLibmf ? "libmf_peer.R" : "surprise_peer.py"),
                          folder + "/train.csv", folder + "/test.csv", QString::number(runs)};
    arguments += settings.split(' ');
    if (isLibmf) {
        arguments += QString("threads=%1").arg(threadCount());
    }
    const ProgramRun run = measureProgram(1, program, arguments);
    const QByteArrayList figures = run.output.simplified().split(' ');
    return Training{figures.at(0).toDouble(), figures.at(1).toDouble(), run.megabytes};
}

} // namespace plotloom::test
