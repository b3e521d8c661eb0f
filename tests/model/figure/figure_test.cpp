#include "model/figure/figure_export.h"
#include "model/figure/figure_picking.h"
#include "model/figure/report.h"
#include "model/figure/table_export.h"
#include "tests/support/fixtures.h"
#include "tests/support/language.h"

#include <QXmlStreamReader>

namespace plotloom::test {
namespace {

using Mark = Series::Mark;
constexpr QSizeF figurePage(600, 400);

Figure sweepFigure()
{
    return {
        .title = "Error by rank",
        .across = {"Rank"},
        .up = {"RMSE"},
        .series = {
            {"<b>NMF</b> & co", Mark::LineAndPoints, {{3, 1.25, Scale{1.2, 1.3}}, {4, 1.0 / 3}, {5, 1.1}}},
            {"=Baseline", Mark::Line, {{3, 1.5}, {5, 1.5}}}}};
}

QStringList tickTexts(const Axis& axis, const QList<double>& values)
{
    Extent extent;
    std::ranges::for_each(values, [&](double value) { extent.add(value); });
    Ruler ruler(axis, extent, 0);
    ruler.stretch(0, 300, 0);
    QStringList texts;
    std::ranges::transform(ruler.ticks(50), std::back_inserter(texts), &Tick::text);
    return texts;
}

QStringList labelTexts(const FigureLayout& layout)
{
    QStringList texts;
    std::ranges::transform(layout.labels, std::back_inserter(texts), &FigureLabel::text);
    return texts;
}

} // namespace

class FigureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ticksAreRoundAndDistinct()
    {
        QCOMPARE(tickTexts({}, {-0.021, 0.03}),
                 QStringList({"-0.02", "-0.01", "0.00", "0.01", "0.02", "0.03"}));
        QCOMPARE(tickTexts({}, {3, 5}), QStringList({"3", "4", "5"}));
        QCOMPARE(tickTexts({.isLogarithmic = true}, {0.001, 10}),
                 QStringList({"0.001", "0.01", "0.1", "1", "10"}));
        QCOMPARE(fixedNumber(-0.001, 2), "0.00");
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const auto any = [&] { return std::pow(10, random.uniform(-20, 20)); };
            const double low = any();
            QStringList texts = tickTexts({.isLogarithmic = trial % 2 == 0}, {low, low + any()});
            QVERIFY2(texts.size() >= 1 && texts.size() <= 12 && texts.removeDuplicates() == 0,
                     qPrintable(texts.join(' ')));
        }
    }

    void markersAndIntervalsStayClearOfTheEdges()
    {
        const FigureLayout layout = layOutFigure(sweepFigure(), figurePage, {});
        for (const PlacedSeries& series : layout.series) {
            for (const QPointF& point : series.points) {
                QVERIFY(layout.plot.adjusted(6, 6, -6, -6).contains(point));
            }
        }
        QVERIFY(layout.shows(layout.intervalOf({0, 0}).p2()));
        QCOMPARE(layout.keys.size(), 2);
    }

    void groupedBarsStandSideBySideInProportion()
    {
        const FigureLayout layout = layOutFigure(
            {.across = {.categories = {"a", "b"}},
             .series = {{"one", Mark::Bars, {{0, 2}, {1, 4}}}, {"two", Mark::Bars, {{0, 1}, {1, 3}}}}},
            figurePage, {});
        PLOTLOOM_COMPARE_NEAR(layout.boundsOf({0, 0}).right(), layout.boundsOf({1, 0}).left(), 1e-6);
        QVERIFY(layout.boundsOf({1, 0}).right() < layout.boundsOf({0, 1}).left());
        PLOTLOOM_COMPARE_NEAR(layout.boundsOf({0, 1}).height() / layout.boundsOf({1, 0}).height(), 4, 1e-6);
        QVERIFY(pointAt(layout, layout.boundsOf({1, 1}).center()) == FigurePoint(1, 1));
    }

    void smallHeatMapsPrintTheirValues()
    {
        Figure figure{.heat = HeatMap{"Loading", 2, {0.125, -0.0001, NAN, 1.5}, true}};
        const FigureLayout layout = layOutFigure(figure, figurePage, {});
        QCOMPARE(labelTexts(layout).last(3).mid(1), QStringList({"0.00", "1.50"}));
        QVERIFY(layout.heatRange == Scale(-1.5, 1.5));
        QVERIFY(pointAt(layout, layout.plot.bottomLeft() + QPointF(3, -3)) == FigurePoint(-1, 2));
        figure.heat->values.fill(1, 20'000);
        QVERIFY(layOutFigure(figure, figurePage, {}).labels.size() < 40);
    }

    void aNetworkKeepsItsShapeAndNamesNodesWhileTheyFit()
    {
        const auto fanOf = [](int leaves) {
            Figure figure{.up = {.categories = {"root"}},
                          .heat = HeatMap{"Rating", 1, {NAN}},
                          .network = Network{{QPointF(-3, -2)}}};
            for (int leaf = 1; leaf <= leaves; ++leaf) {
                figure.up.categories += QString("leaf %1").arg(leaf);
                figure.heat->values += leaf;
                figure.network->places += QPointF(1.2 * leaf, 0);
                figure.network->links.emplaceBack(0, leaf);
            }
            return figure;
        };
        for (const int leaves : {1, 4, 25, 300}) {
            const FigureLayout layout = layOutFigure(fanOf(leaves), figurePage, {});
            QCOMPARE(layout.nodes.size(), leaves + 1);
            QVERIFY(layout.nodes[0].bottom() < layout.nodes[1].top());
            for (int leaf = 1; leaf <= leaves; ++leaf) {
                QVERIFY(layout.nodes[leaf - 1].right() < layout.nodes[leaf].left());
                QVERIFY(layout.shows(layout.nodes[leaf].bottomRight()));
            }
            QCOMPARE(labelTexts(layout).contains("leaf 1"), leaves < 300);
            QVERIFY(must(renderFigure(fanOf(leaves), FigureFormat::Pdf)).startsWith("%PDF"));
        }
        Figure figure = fanOf(1);
        figure.up.categories.last() = "Ferrywoman's bargaining";
        QCOMPARE(labelTexts(layOutFigure(figure, figurePage, {})).last(2),
                 QStringList({"Ferrywoman's", "bargaining"}));
    }

    void aLassoHoldsWhatLiesInside()
    {
        Figure figure{.series = {{.mark = Mark::Points}}};
        for (int i = 0; i < 900; ++i) {
            figure.series[0].data += Datum{double(i % 30), std::floor(i / 30.0)};
        }
        const FigureLayout layout = layOutFigure(figure, figurePage, {});
        const auto at = [&](double x, double y) {
            return QPointF(layout.across.place(x), layout.up.place(y));
        };
        // The whole points with x + y <= 10.
        QCOMPARE(pointsInside(layout, {at(-0.5, -0.5), at(11, -0.5), at(-0.5, 11)}).size(), 66);
    }

    void oddFiguresAreStillDrawn()
    {
        const double endless = std::numeric_limits<double>::infinity();
        for (const Mark mark : {Mark::LineAndPoints, Mark::Bars, Mark::Band}) {
            for (const QList<Datum>& data :
                 QList<QList<Datum>>{{},
                                     {{0, 0}},
                                     {{NAN, 1}, {1, endless}},
                                     {{-1e140, 1e-300, Scale{-1, 1}}, {1e140, 2e-300}}}) {
                for (const bool isLogarithmic : {false, true}) {
                    const Axis axis{QString(5000, 'w'), {}, {}, isLogarithmic};
                    QVERIFY(must(renderFigure({"t", axis, axis, {{"s", mark, data}}}, FigureFormat::Pdf))
                                .startsWith("%PDF"));
                }
            }
        }
    }

    void theSuffixChoosesTheFormat()
    {
        const Scratch scratch;
        const auto written = [&](const QString& name) {
            must(exportFigure(sweepFigure(), scratch.path(name)));
            return contentsOfFile(scratch.path(name));
        };
        QVERIFY(written("a.PNG").startsWith("\x89PNG"));
        QCOMPARE(written("a.csv").split('\n').mid(1, 4),
                 QByteArrayList({"<b>NMF</b> & co,3,1.25,1.2,1.3", "<b>NMF</b> & co,4,0.3333333333333333,,",
                                 "<b>NMF</b> & co,5,1.1,,", "'=Baseline,3,1.5,,"}));
        QXmlStreamReader svg(written("a.svg"));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
                texts += svg.readElementText();
            }
        }
        QVERIFY(!svg.hasError() && texts.contains("<b>NMF</b> & co") && texts.contains("RMSE"));
        QCOMPARE(errorCode(exportFigure(sweepFigure(), scratch.path("a.gif"))), "unknown-format");
    }

    void tablesKeepTextAsText()
    {
        const TextTable table{
            "50% <off>", {"Name", "RMSE"}, {{"[a]|b_c\n\\x", "1.5 ± 0.1"}, {"=1+1", "12"}}, "1. $x$"};
        QCOMPARE(renderTable(table, TableFormat::Text),
                 "50% <off>\n\nName             RMSE\n----------  ---------\n[a]|b_c \\x  1.5 ± 0.1\n=1+1    "
                 "           12\n\n1. $x$\n");
        const QString markdown = renderTable(table, TableFormat::Markdown);
        PLOTLOOM_VERIFY_CONTAINS(markdown, "--------: |\n| \\[a\\]\\|b\\_c \\\\x | 1.5 ± 0.1 |");
        QVERIFY(markdown.endsWith("\n1\\. \\$x\\$\n"));
        const QString latex = renderTable(table, TableFormat::Latex);
        PLOTLOOM_VERIFY_CONTAINS(latex,
                                 "\\caption{50\\% \\textless{}off\\textgreater{}}\n\\begin{tabular}{lr}");
        PLOTLOOM_VERIFY_CONTAINS(latex, "{[}a{]}\\textbar{}b\\_c \\textbackslash{}x & 1.5 $\\pm$ 0.1 \\\\");
        PLOTLOOM_VERIFY_CONTAINS(renderTable(table, TableFormat::Csv), "\n'=1+1,12,\n");
        PLOTLOOM_VERIFY_CONTAINS(renderTable(table, TableFormat::Tsv), "\n'=1+1\t12\t\n");
        PLOTLOOM_VERIFY_CONTAINS(renderTable(table, TableFormat::Html), "<caption>50% &lt;off&gt;</caption>");
    }

    void spreadsheetsGetPlainNumbers()
    {
        const TextTable table{.header = {"Name", "Rank", "RMSE"},
                              .rows = {{"a ± b", "3", "1.5 ± 0.1"}, {"–", "–", "2"}}};
        QCOMPARE(renderTable(table, TableFormat::Csv),
                 "Name,Rank,RMSE,RMSE margin\na ± b,3,1.5,0.1\n–,,2,\n");
    }

    void csvHasPlainNotationInEveryLanguageAndLeavesNamesAlone()
    {
        for (const QString code : {"en", "de", "fr"}) {
            const Language language(code);
            const Figure figure{.across = {"x", {"1.125", "2,500"}},
                                .up = {"y"},
                                .series = {Series{.data = {{0, 1250, {}, "3.000"}, {1, -0.5, {}, "4,000"}}}}};
            QCOMPARE(renderTable(tableOf(figure), TableFormat::Csv).section('\n', 1),
                     "3.000,1.125,1250\n\"4,000\",\"2,500\",-0.5\n");
        }
    }

    void wideLatexTablesShrinkAndThenWrap()
    {
        const auto latexOf = [](int words) {
            return renderTable({.header = {"No.", "Text"}, .rows = {{"1", QString("word ").repeated(words)}}},
                               TableFormat::Latex);
        };
        QVERIFY(!latexOf(10).contains("\\footnotesize"));
        PLOTLOOM_VERIFY_CONTAINS(latexOf(14),
                                 "\\footnotesize\\setlength{\\tabcolsep}{3pt}\n\\begin{tabular}{rl}");
        // Of 78 digits, the first column needs 4.5.
        PLOTLOOM_VERIFY_CONTAINS(latexOf(40), "{p{\\dimexpr 0.057\\linewidth-2\\tabcolsep}"
                                              "p{\\dimexpr 0.942\\linewidth-2\\tabcolsep}}");
    }

    void namesSlantOnlyIfAllOfThemThenFit()
    {
        const auto labelsOf = [](int count) {
            Figure figure{.series = {{.mark = Mark::Bars}}};
            for (int bar = 0; bar < count; ++bar) {
                figure.across.categories += QString("Type %1 · Power gamer").arg(bar);
                figure.series[0].data += Datum{double(bar), 1};
            }
            QList<FigureLabel> labels = layOutFigure(figure, figurePage, {}).labels;
            labels.removeIf([](const FigureLabel& label) { return !label.text.startsWith("Type"); });
            return labels;
        };
        QCOMPARE(std::ranges::count(labelsOf(12), 45.0, &FigureLabel::angle), 12);
        QCOMPARE(labelsOf(12).last().text, "Type 11 · Power gamer");
        const QList<FigureLabel> few = labelsOf(300);
        QVERIFY(few.size() > 2 && std::ranges::count(few, 0.0, &FigureLabel::angle) == few.size());
    }

    void aReportIsOnePageOfText()
    {
        const QString tag = "<script>%1</script>";
        const QByteArray page = must(renderReport({tag,
                                                   {Report::Heading{tag}, Report::Paragraph{tag},
                                                    Report::Command{tag}, sweepFigure(), TextTable{tag}}}));
        QCOMPARE(page.count("&lt;script&gt;%1&lt;/script&gt;"), 6);
        QVERIFY(!page.contains("<script") && !page.contains("<b>") && !page.contains("http:"));
        QCOMPARE(page.count("src=\"data:image/svg+xml;base64,"), 1);
    }
};

PLOTLOOM_TEST(FigureTest)

} // namespace plotloom::test

#include "figure_test.moc"
