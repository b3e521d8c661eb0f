#pragma once

#include <QStringList>

#include <optional>

namespace plotloom::test {

struct ProgramRun {
    double ms = 0;
    double megabytes = 0; ///< At its peak.
    QByteArray output;
};

/// The run of median length. A program that fails ends the benchmark. `prepare` is called before each run.
ProgramRun measureProgram(int runs, const QString& program, const QStringList& arguments,
                          const std::function<void()>& prepare = {});

/// The path of one of this build's programs.
QString builtProgram(const QString& name);

/// What training came to.
struct Training {
    double ms = 0;
    double rmse = 0;
    double megabytes = 0;
};

enum class Peer { Libmf, Surprise };

/// Trains a peer on `folder`/train.csv and tests it on test.csv. Nothing unless PLOTLOOM_PEERS names the
/// environment that has it.
std::optional<Training> trainPeer(Peer peer, const QString& folder, int runs, const QString& settings);

} // namespace plotloom::test
