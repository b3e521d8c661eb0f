#include "model/project/missions/mission_design.h"
#include "model/study/simulated_players.h"
#include "model/study/simulated_readers.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {
namespace {

BattleRules spellRules()
{
    return must(BattleRules::fromDomain(must(domainOf(exampleProject()))));
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReaderRatesByTheCosineOfTasteAndLabel()
    {
        Book book = sketchBook({"a > b"});
        book.passages[0].styles = {{"fighter", 1}};
        book.passages[1].styles = {{"tactician", 1}};
        const SimulatedReader fighter{{{"fighter", 0.5}}};
        QCOMPARE(fighter.trueRating(book, {{1}}), 5.0);
        QCOMPARE(fighter.trueRating(book, {{1}, {2}}), 1 + 4 * 0.2 / std::hypot(0.2, 0.8));
    }

    void everyHandHasAnAnswerAndGuessingScoresOne()
    {
        const BattleRules rules = spellRules();
        for (const std::vector<int>& hand : rules.hands) {
            double guessed = 0;
            for (int enemy = 0; enemy < 8; ++enemy) {
                QVERIFY(rules.effectiveness[rules.bestSpell(hand, enemy)][enemy] >= 1);
                for (const int spell : hand) {
                    guessed += rules.effectiveness[spell][enemy] / 32.0;
                }
            }
            QCOMPARE(guessed, 1.0);
        }
    }

    void aBattleEndsWithItsEnemiesOrItsTurns()
    {
        const BattleRules rules = spellRules();
        const auto turnsCasting = [&](int spell) {
            int turns = 0;
            for (Battle battle(rules, {{3, 3}}); !battle.isOver(); ++turns) {
                battle.cast(spell, battle.firstTarget());
            }
            return turns;
        };
        // Against ice: fire scores 2, water 1 and acid 0.
        QCOMPARE(QList({turnsCasting(0), turnsCasting(1), turnsCasting(2)}), QList({4, 8, 40}));
    }

    void learnersImproveAndLevelsHinder()
    {
        const PlayLog log = exampleProject().plays();
        const auto mean = [&](const auto& isCounted) {
            double sum = 0;
            for (const Play& play : log.rows) {
                sum += isCounted(play) ? play.performance : 0;
            }
            return sum / double(std::ranges::count_if(log.rows, isCounted));
        };
        const auto inMission = [&](const char* name) {
            return mean([&](const Play& play) { return log.labels[play.mission] == name; });
        };
        const auto atLevel = [&](int level) {
            return mean([&](const Play& play) { return play.level == level; });
        };
        QVERIFY(inMission("4") > inMission("0") + 0.08);
        QVERIFY(atLevel(0) > atLevel(1) + 0.1);
        QVERIFY(atLevel(1) > atLevel(2) + 0.1);
    }
};

PLOTLOOM_TEST(SimulationTest)

} // namespace plotloom::test

#include "simulation_test.moc"
