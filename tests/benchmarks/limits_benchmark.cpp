#include "model/core/limits.h"
#include "model/core/tables/sheet.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/programs.h"
#include "tests/support/fixtures.h"
#include "tests/support/long_books.h"
#include "tests/support/prose_files.h"

namespace plotloom::test {
namespace {

/// The command gets a new project and the file, and has to fail with a message that holds `reason`.
void timeRefusal(const QString& what, const QStringList& command, const QByteArray& file,
                 const QString& reason = "limit")
{
    constexpr double aSecondOrSo = 1500;
    const Scratch scratch;
    const ProgramRun run = measureProgram(
        3, "sh",
        QStringList{"-c", R"(ulimit -v 2097152; ! "$@" 2>&1)", "sh", builtProgram("plotloom")} + command +
            QStringList{scratch.path("p.plotloom"), scratch.write("input", file)});
    if (!run.output.contains(reason.toUtf8())) {
        qFatal("%s was refused for another reason: %s", qUtf8Printable(what), run.output.constData());
    }
    reportFigure(
        QString("%1 (file %2 MB, memory %3 MB)").arg(what).arg(file.size() >> 20).arg(int(run.megabytes)),
        run.ms, "ms", aSecondOrSo);
}

QByteArray matrixOf(int items, int players)
{
    QByteArray bytes = "item";
    for (int player = 0; player < players; ++player) {
        bytes += ",u" + QByteArray::number(player);
    }
    for (int item = 0; item < items; ++item) {
        bytes += "\ni" + QByteArray::number(item) + QByteArray(",3").repeated(players);
    }
    return bytes;
}

QByteArray freePlanOf(int points)
{
    QByteArray bytes = "point,ending\nThe end,yes\n";
    for (int point = 1; point < points; ++point) {
        bytes += "Point " + QByteArray::number(point) + ",no\n";
    }
    return bytes;
}

} // namespace

PLOTLOOM_BENCHMARK(limits)
{
    const QByteArray sentence = "The wheel turns, and the miller says nothing. ";
    reportHeading("One passage too many, of 50 characters and of 500; six times too many");
    for (const QString& kind : longBookKinds()) {
        timeRefusal(kind + ", short", {"import"}, longBookOf(kind, limits::passages + 1, sentence));
        if (kind != "pdf") {
            timeRefusal(kind + ", long", {"import"},
                        longBookOf(kind, limits::passages + 1, sentence.repeated(11)));
            timeRefusal(kind + ", many", {"import"}, longBookOf(kind, 6 * limits::passages));
        }
    }
    reportHeading("Other limits");
    timeRefusal("size", {"import"}, sentence.repeated(1'500'000));
    timeRefusal("unpacked size", {"import"}, deflatedZipOf("a.md", QByteArray(200 << 20, 'x')));
    timeRefusal("nesting, at the end of a page", {"import"},
                longBookOf("html, numbers", limits::passages, sentence.repeated(11)) +
                    QByteArray("<div>").repeated(5001));
    timeRefusal("rows", {"ratings", "import"},
                "player,item,rating\n" + QByteArray("ann,mill,3\n").repeated(mostTableRows));
    timeRefusal("a matrix of 5,001 × 10,000", {"ratings", "import"}, matrixOf(5'001, 10'000));
    timeRefusal("a matrix of 40,000 × 10,000", {"ratings", "import"}, matrixOf(40'000, 10'000));
    timeRefusal("a book from 15 plot points", {"plan"}, freePlanOf(15), "fewer orders");
    timeRefusal("a book from 256 plot points", {"plan"}, freePlanOf(256), "fewer orders");
}

} // namespace plotloom::test
