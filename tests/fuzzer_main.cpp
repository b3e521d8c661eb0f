#include "model/core/parallel.h"
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

#include <QDir>

#include <cstdio>

// libFuzzer's entry points. PLOTLOOM_FUZZ_TARGET names the target, and the first argument is the folder of
// its corpus, into which the seeds are put. Without a target the program lists them.

namespace {

plotloom::test::FuzzTarget target;

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace plotloom;
    static int programOnly = 1;
    // Never destroyed, since the targets' own statics need it to the end.
    new QCoreApplication(programOnly, *argv);
    setThreadCount(1);
    const test::FuzzTargets targets = test::fuzzTargets();
    target = targets.value(qEnvironmentVariable("PLOTLOOM_FUZZ_TARGET"));
    if (!target.read) {
        std::puts(qPrintable(targets.keys().join('\n')));
        std::exit(0);
    }
    test::smallProject();
    if (const QDir corpus(*argc > 1 ? (*argv)[1] : ""); *argc > 1 && corpus.exists()) {
        int number = 0;
        for (const QByteArray& seed : target.seeds()) {
            // An earlier run's seed may be a project, which writeFile() would not replace.
            const QString path = corpus.filePath("seed-" + QString::number(++number));
            QFile::remove(path);
            test::must(writeFile(path, seed));
        }
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size)
{
    target.read(QByteArray(reinterpret_cast<const char*>(bytes), qsizetype(size)));
    return 0;
}
