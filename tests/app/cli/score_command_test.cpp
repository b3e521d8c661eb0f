#include "app/cli/command_line.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <sstream>

namespace plotloom::test {
namespace {

const QByteArray book = "1\nTurn to 2 or turn to 3.\n\n2\nTurn to 3.\n\n3\nDone.\n\n4\nAlone.";

/// Empty if the command fails.
QByteArray score(const QStringList& arguments)
{
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    const cli::ExitStatus status =
        cli::runCommandLine(QStringList("score") + arguments, registry(), in, out, err);
    return status == cli::Success ? QByteArray::fromStdString(out.str()) : QByteArray();
}

} // namespace

class ScoreCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void booksAreComparedWithTheLinksBesideThem()
    {
        const Scratch scratch;
        scratch.write("a.txt", book);
        scratch.write("a.txt.tsv", "1\t2\n1\t3\n3\t1\n2\t1\n");
        scratch.write("b.txt", "No book.");
        scratch.write("b.txt.tsv", "1\t2\n");
        const QJsonDocument scores = QJsonDocument::fromJson(score({scratch.path({}), "--json"}));
        QCOMPARE(scores[0]["links"]["precision"].toDouble(), 2.0 / 3);
        QCOMPARE(scores[0]["links"]["recall"].toDouble(), 0.5);
        QCOMPARE(scores[0]["links"]["f1"].toDouble(), 4.0 / 7);
        QCOMPARE(scores[0]["passages"]["precision"].toDouble(), 0.75);
        QCOMPARE(scores[0]["extra"].toArray(), QJsonArray{"2 → 3"});
        QVERIFY(scores[1]["error"].isString());
        QVERIFY(score({scratch.path({})}).endsWith(" 0.286\n"));
    }

    void anIndexSaysWhereBooksLieAndHowManyPassagesTheyHave()
    {
        const Scratch scratch;
        QVERIFY(QDir().mkpath(scratch.path("links")) && QDir().mkpath(scratch.path("fetched/ann")));
        scratch.write("index.tsv", "file\trepository\tpath\tpassages\texpected_links\n-\tann\ta.txt\t4\ta."
                                   "tsv\n-\tbob\tb.txt\t4\ta.tsv\n");
        scratch.write("links/a.tsv", "1\t2\n1\t3\n2\t3\n");
        scratch.write("fetched/ann/a.txt", book);
        const QJsonDocument scores = QJsonDocument::fromJson(
            score({scratch.path({}), "--sources", scratch.path("fetched"), "--json"}));
        QCOMPARE(scores.array().size(), 1);
        QCOMPARE(scores[0]["passages"]["f1"].toDouble(), 1);
        QVERIFY(score({scratch.path({})}).isEmpty());
    }
};

PLOTLOOM_TEST(ScoreCommandTest)

} // namespace plotloom::test

#include "score_command_test.moc"
