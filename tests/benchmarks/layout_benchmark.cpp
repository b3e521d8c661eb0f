#include "model/story/drawing.h"
#include "model/story/layout.h"
#include "model/story/story_graph.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/large_book.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace plotloom::test {
namespace {

/// Chains of cubic Bézier curves, one for each link.
using Curves = QList<QList<QPointF>>;

struct Segment {
    double x1, y1, x2, y2; ///< From the top down.
    qsizetype link;

    double side(double x, double y) const { return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1); }
    bool parts(const Segment& other) const { return side(other.x1, other.y1) * side(other.x2, other.y2) < 0; }
};

void addSegments(const QList<QPointF>& curve, qsizetype link, std::vector<Segment>& segments)
{
    constexpr int steps = 8;
    // Links that only meet at a card do not cross, so their ends are trimmed. A shift far too small to see
    // keeps crossings from falling exactly between two segments.
    constexpr double trim = 0.03;
    const QPointF shift(1e-6 * double(link * 7919 % 1009), 0);
    for (qsizetype i = 0; i + 3 < curve.size(); i += 3) {
        const auto at = [&](int step) {
            const double t =
                std::clamp(double(step) / steps, i == 0 ? trim : 0, i + 4 == curve.size() ? 1 - trim : 1);
            const double u = 1 - t;
            return u * u * u * curve[i] + 3 * u * u * t * curve[i + 1] + 3 * u * t * t * curve[i + 2] +
                   t * t * t * curve[i + 3] + shift;
        };
        for (int step = 0; step < steps; ++step) {
            const auto [top, bottom] = std::ranges::minmax({at(step), at(step + 1)}, {}, &QPointF::y);
            segments.push_back({top.x(), top.y(), bottom.x(), bottom.y(), link});
        }
    }
}

/// The points where two different links cross.
int crossingsOf(const Curves& curves)
{
    std::vector<Segment> segments;
    for (qsizetype link = 0; link < curves.size(); ++link) {
        addSegments(curves[link], link, segments);
    }
    std::ranges::sort(segments, {}, &Segment::y1);
    int count = 0;
    const Segment* end = segments.data() + segments.size();
    for (const Segment* one = segments.data(); one != end; ++one) {
        for (const Segment* other = one + 1; other != end && other->y1 <= one->y2; ++other) {
            count += int(one->link != other->link && one->parts(*other) && other->parts(*one));
        }
    }
    return count;
}

Curves drawnByPlotloom(const Book& unplaced)
{
    const Book book = laidOut(unplaced);
    Curves curves;
    for (const Passage& passage : book.passages) {
        for (const Choice& choice : passage.choices) {
            curves +=
                linkCurve(cardAt(*passage.position), cardAt(*book.find(choice.to)->position), choice.route);
        }
    }
    return curves;
}

/// With boxes the size of cards, and the start first. Nothing if dot fails or takes over 20 s.
std::optional<Curves> drawnByDot(const Book& book)
{
    constexpr double pointsAnInch = 72;
    QString source = QString("digraph { node [shape=box fixedsize=true label=\"\" width=%1 height=%2]; %3;\n")
                         .arg(cardSize.width() / pointsAnInch)
                         .arg(cardSize.height() / pointsAnInch)
                         .arg(book.starts.first().value);
    for (const Passage& passage : book.passages) {
        for (const Choice& choice : passage.choices) {
            source += QString("%1 -> %2;\n").arg(passage.id.value).arg(choice.to.value);
        }
    }
    QProcess dot;
    dot.start("dot", {"-Tplain"});
    dot.write(source.toUtf8() + '}');
    dot.closeWriteChannel();
    if (!dot.waitForFinished(20'000) || dot.exitCode() != 0) {
        dot.kill();
        dot.waitForFinished();
        return std::nullopt;
    }
    Curves curves;
    for (const QByteArray& line : dot.readAllStandardOutput().replace("\\\n", "").split('\n')) {
        const QByteArrayList words = line.split(' ');
        if (words.first() == "edge") {
            QList<QPointF>& curve = curves.emplace_back();
            for (int i = 0; i < words[3].toInt(); ++i) {
                curve += QPointF(words[4 + 2 * i].toDouble(), words[5 + 2 * i].toDouble()) * pointsAnInch;
            }
        }
    }
    return curves;
}

QList<QStringList> rowsOf(const QString& path)
{
    QList<QStringList> rows;
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
            rows += line.split('\t');
        }
    }
    return rows;
}

/// It starts at the passage with the first of these names that it has, else at its first.
Book bookOfLinks(const QList<QStringList>& links)
{
    Book book;
    QHash<QString, PassageId> ids;
    for (const QStringList& link : links) {
        for (const QString& name : link) {
            if (!ids.contains(name)) {
                ids[name] = book.add({.name = name});
            }
        }
        book.passages[book.indexOf(ids[link[0]])].choices += Choice{.target = link[1], .to = ids[link[1]]};
    }
    for (const char* name : {"1", "Start", "Title", "language.md"}) {
        if (book.starts.isEmpty() && ids.contains(name)) {
            book.starts += ids[name];
        }
    }
    book.starts = {book.starts.value(0, book.passages.constFirst().id)};
    return book;
}

void compareCrossings()
{
    constexpr qsizetype fewestLinks = 40;
    const QDir folder(referenceFolder() + "/corpus/links");
    if (referenceFolder().isEmpty()) {
        reportSkipped("Crossings", "PLOTLOOM_REFERENCE_DIR is not set");
        return;
    }
    // A book may be there in several formats.
    QList<QList<QStringList>> seen;
    for (const QString& name : folder.entryList({"*.tsv"})) {
        const QList<QStringList> links = rowsOf(folder.filePath(name));
        if (links.size() < fewestLinks || seen.contains(links)) {
            continue;
        }
        seen += links;
        const Book book = bookOfLinks(links);
        const QString what = QString("%1, %2 links").arg(name.section('.', 0, 0)).arg(links.size());
        const int ours = crossingsOf(drawnByPlotloom(book));
        if (const auto curves = drawnByDot(book)) {
            const int dots = crossingsOf(*curves);
            reportFigure(QString("%1: %2 crossings, dot %3").arg(what).arg(ours).arg(dots),
                         double(ours) / std::max(dots, 1), "times", 1.3);
        } else {
            reportSkipped(QString("%1: %2 crossings").arg(what).arg(ours), "dot did not finish");
        }
    }
}

} // namespace

PLOTLOOM_BENCHMARK(layout)
{
    const Book large = largeBook(10'000, 17'000);
    reportFigure("10,000 passages, 17,000 links", medianMs(3, [&] { laidOut(large); }), "ms", 2000);
    reportFigure("Peak memory", peakMegabytes(), "MB", 500);

    const bool hasDot = !QStandardPaths::findExecutable("dot").isEmpty();
    std::vector<double> times;
    for (const int passages : {200, 2'000}) {
        const Book book = largeBook(passages, passages * 17 / 10);
        times.push_back(medianMs(3, [&] { laidOut(book); }));
        reportFigure(QString("%L1 passages").arg(passages), times.back(), "ms");
        if (hasDot) {
            bool hasFinished = false;
            const double dots = medianMs(1, [&] { hasFinished = drawnByDot(book).has_value(); });
            reportFigure(hasFinished ? "  dot" : "  dot, stopped unfinished after", dots, "ms");
            reportSpeedUp("  times as fast as dot", dots / times.back(), times.size() == 2 ? 10 : 0);
        }
    }
    reportGrowth("Layout", times);
    if (!hasDot) {
        reportSkipped("Comparison with dot", "Graphviz is not installed");
        return;
    }
    compareCrossings();
}

} // namespace plotloom::test
