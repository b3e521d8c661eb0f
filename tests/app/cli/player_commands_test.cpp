#include "model/project/file/project_file.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom::test {

class PlayerCommandsTest : public QObject {
    Q_OBJECT

    /// The project goes after the first two words.
    int run(const QString& line, const QStringList& more = {})
    {
        QStringList arguments = line.split(' ') + more;
        arguments.insert(2, m_scratch->path("p.plotloom"));
        arguments.replaceInStrings("@", m_scratch->path({}) + '/');
        const CommandRun result = runCommand(arguments);
        m_lines = result.lines();
        m_errors = result.err;
        return result.status;
    }

    QJsonArray json() const { return QJsonDocument::fromJson(m_lines.join(' ').toUtf8()).array(); }

    std::optional<Scratch> m_scratch;
    QStringList m_lines;
    QString m_errors;

private Q_SLOTS:
    void init() { must(createProjectFile(m_scratch.emplace().path("p.plotloom"), exampleProject())); }

    void rowsAreExcludedListedAndIncluded()
    {
        QCOMPARE(run("ratings exclude"), 2);
        QCOMPARE(run("ratings exclude --min high"), 2);
        QCOMPARE(run("ratings exclude --player nobody"), 1);
        QCOMPARE(run("ratings exclude --row 0..3"), 1);
        QCOMPARE(run("ratings exclude --population people"), 1);
        QCOMPARE(run("ratings exclude --row 2..4 --row 9"), 0);
        QCOMPARE(run("ratings list --excluded"), 0);
        QCOMPARE(m_lines.size(), 5);
        QVERIFY(m_lines.last().startsWith("9,fighter-1,") && m_lines.last().endsWith(",yes,yes"));
        QCOMPARE(run("ratings export"), 0);
        QCOMPARE(m_lines.size(), 1 + exampleProject().ratings().rows.size() - 4);
        QCOMPARE(run("ratings include --all"), 0);
        QVERIFY(must(readProjectFile(m_scratch->path("p.plotloom"))) == exampleProject());

        QCOMPARE(run("plays exclude --task fire --max 0"), 0);
        QCOMPARE(run("plays list --task fire --max 1 --excluded"), 0);
        QVERIFY(m_lines.size() > 1 && m_lines.last().section(',', 4, 4) == "0");
    }

    void aDeletedPlayerLeavesNoNameInTheFile()
    {
        QVERIFY(contentsOfFile(m_scratch->path("p.plotloom")).contains("learner-77"));
        QCOMPARE(run("players delete --player learner-77"), 0);
        QVERIFY(!contentsOfFile(m_scratch->path("p.plotloom")).contains("learner-77"));
        QCOMPARE(run("factors export skills"), 0);
        QCOMPARE(m_lines.size(), 100);
        PLOTLOOM_VERIFY_CONTAINS(m_errors, "have changed");
        QCOMPARE(run("players delete --player learner-77"), 1);
    }

    void typesAreNamedAndChecked()
    {
        QCOMPARE(run("types name stories 2 =Bold"), 0);
        QCOMPARE(run("types name stories 6 x"), 1);
        QCOMPARE(run("types list stories --json"), 0);
        QCOMPARE(json().at(1)["name"], "=Bold");
        QCOMPARE(run("factors export stories"), 0);
        PLOTLOOM_VERIFY_CONTAINS(m_lines.join('\n'), ",2,'=Bold,");
        QCOMPARE(run("types stability stories --runs 1 --json -o @stability.tex"), 0);
        QCOMPARE(json().at(1)["verdict"], "stable");
        PLOTLOOM_VERIFY_CONTAINS(contentsOfFile(m_scratch->path("stability.tex")), "tabular");

        QCOMPARE(run("types cluster stories 3"), 1);
        QCOMPARE(run("types cluster skills 3"), 0);
        QCOMPARE(run("types list skills --json"), 0);
        QCOMPARE(json().size(), 3);
    }

    void theGraphShowsTheNumbersOfTheBars()
    {
        const Book book = exampleProject().books.first();
        for (const auto& [bars, graph] :
             {std::pair("ratings chart coverage", "ratings chart graph"),
              {"factors chart stories passages", "factors chart stories graph"}}) {
            QCOMPARE(run(graph, {"--book", book.name}), 0);
            const QStringList onGraph = m_lines;
            QCOMPARE(onGraph.size(), book.passages.size() + 1);
            QCOMPARE(run(bars, {"--book", book.name}), 0);
            QVERIFY(m_lines.size() > 2);
            for (const QString& row : std::as_const(m_lines)) {
                QVERIFY2(onGraph.contains(row), qPrintable(row));
            }
        }
        QCOMPARE(run("ratings chart graph --book none"), 1);
    }

    void chartsAreDrawnOrSayWhyNot()
    {
        for (const char* chart :
             {"ratings chart matrix", "ratings chart coverage", "plays chart values",
              "plays chart per-player", "plays chart per-item", "plays chart trace --player learner-3",
              "factors chart stories loadings", "factors chart stories traits",
              "factors chart stories passages --type 1 --versus 2", "factors chart skills profiles",
              "factors chart skills learning --player learner-3", "factors chart skills task-biases",
              "factors chart skills player-biases"}) {
            QVERIFY2(run(chart) == 0 && m_lines.size() > 1, chart);
        }
        QCOMPARE(run("factors chart skills map --across bias --up 2 -o @map.png"), 0);
        QVERIFY(contentsOfFile(m_scratch->path("map.png")).startsWith("\x89PNG"));
        QCOMPARE(run("factors chart stories map --across bias"), 2);
        QCOMPARE(run("factors chart skills time"), 1);
        PLOTLOOM_VERIFY_CONTAINS(m_errors, "no time factors");
        QCOMPARE(run("factors export skills --of time"), 1);
        QCOMPARE(run("factors export skills --of items"), 0);
        QCOMPARE(m_lines.first(), "task,bias,factor_1,factor_2,factor_3");
    }
};

PLOTLOOM_TEST(PlayerCommandsTest)

} // namespace plotloom::test

#include "player_commands_test.moc"
