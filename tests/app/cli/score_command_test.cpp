#include "model/project/books/link_matching.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace plotloom::test {
namespace {

const QByteArray book = "1\nTurn to 2 or turn to 3.\n\n2\nTurn to 3.\n\n3\nDone.\n\n4\nAlone.";

/// Empty if the command fails.
QByteArray score(const QStringList& arguments)
{
    const CommandRun run = runCommand(QStringList("score") + arguments);
    return run.status == cli::Success ? run.out.toUtf8() : QByteArray();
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

    void aBookWithoutTheExpectedNamesIsMatchedByStructure()
    {
        const auto scoreAgainst = [](const QByteArray& links, const QStringList& flags) {
            const Scratch scratch;
            scratch.write("a.txt", book);
            scratch.write("a.txt.tsv", links);
            return score(QStringList(scratch.path({})) + flags);
        };
        const QByteArray right = "z\ty\nz\tx\ny\tx\n";
        const QJsonDocument scores = QJsonDocument::fromJson(scoreAgainst(right, {"--json"}));
        QCOMPARE(scores[0]["links"]["f1"].toDouble(), 1);
        QCOMPARE(scores[0]["matched"].toString(), "structure");
        PLOTLOOM_VERIFY_CONTAINS(scoreAgainst(right, {}), "no name agrees: matched by structure");
        PLOTLOOM_VERIFY_CONTAINS(QString(scoreAgainst(right, {})).simplified(), "0.000 by names alone");
        // A ring, a link too few, and one name that agrees.
        for (const char* wrong : {"z\ty\nx\tz\ny\tx\n", "z\ty\nz\tx\n", "1\ty\n1\tx\ny\tx\n"}) {
            QCOMPARE(QJsonDocument::fromJson(scoreAgainst(wrong, {"--json"}))[0]["links"]["f1"].toDouble(-1),
                     0);
        }
    }

    void matchingByStructureAgreesWithBruteForce()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            const auto renamed = [](const NamedLinks& links, const QString& letters) {
                NamedLinks result;
                for (const auto& [from, to] : links) {
                    result.insert({letters.mid(from.toInt(), 1), letters.mid(to.toInt(), 1)});
                }
                return result;
            };
            const auto someLink = [&] {
                return std::pair{QString::number(random.below(5)), QString::number(random.below(5))};
            };
            NamedLinks found;
            while (found.size() < 7) {
                found += someLink();
            }
            NamedLinks moved = found;
            moved.remove(std::ranges::min(found));
            while (moved.size() < 7) {
                moved += someLink();
            }
            RC_ASSERT(matchByStructure(found, renamed(found, "daecb")).has_value());
            QString letters = "abcde";
            const NamedLinks expected = renamed(moved, letters);
            bool isSame = false;
            do {
                isSame = isSame || renamed(found, letters) == expected;
            } while (std::ranges::next_permutation(letters).found);
            RC_ASSERT(matchByStructure(found, expected).has_value() == isSame);
        }));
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
