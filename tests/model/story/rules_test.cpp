#include "model/core/limits.h"
#include "model/story/editing.h"
#include "model/story/rules.h"
#include "model/story/trial.h"
#include "model/story/variables.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

/// gold is 5, debt is -2, key is true and rope is false. The well pays 3 and the gate asks for 10.
Book stateBook()
{
    Book book = sketchBook({"yard > well gate", "well > yard"});
    book.add({.name = R"(Jo's "den" (old))"});
    book.variables = {{"gold", Variable::Kind::Counter, 5},
                      {"debt", Variable::Kind::Counter, -2},
                      {"key", Variable::Kind::Flag, 1},
                      {"rope"}};
    book.passages[0].choices[1].condition = "gold >= 10 and visited(well)";
    book.passages[1].effects = "gold += 3; rope = gold > 9";
    return book;
}

struct Sum {
    QString code;
    qint64 value = 0;
};

/// Terms joined by + and -, of factors joined by *, with the value worked out alongside.
Sum randomSum(Random& random, int depth)
{
    Sum sum{"0"};
    for (int terms = 1 + random.below(3); terms > 0; --terms) {
        Sum product{"1", 1};
        for (int factors = random.below(3); factors > 0; --factors) {
            const Sum inner = depth > 0 && random.chance(0.3)
                                  ? randomSum(random, depth - 1)
                                  : random.pick(QList<Sum>{{"gold", 5}, {"-debt", 2}, {"3", 3}});
            product = {product.code + " * " +
                           (inner.code.contains(' ') ? '(' + inner.code + ')' : inner.code),
                       product.value * inner.value};
        }
        const bool adds = random.chance(0.5);
        sum = {sum.code + (adds ? " + " : " - ") + product.code,
               adds ? sum.value + product.value : sum.value - product.value};
    }
    return sum;
}

bool isTrue(const QString& code)
{
    const Book book = stateBook();
    Trial trial;
    trial.start(book, book.starts.first());
    if (const auto checked = Scope(book).condition(code); !checked) {
        qFatal("%s: %s", qUtf8Printable(code), qUtf8Printable(checked.error().message));
    }
    return trial.isOpen(book, {.condition = code});
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void conditionsMeanWhatTheySay()
    {
        for (const char* code : {"", " \n", "key", "not rope", "key or rope and rope", "not gold > 5",
                                 "gold = 5", "gold ≥ 5 AND\n!rope", "rope || debt < -1 && key", "key != rope",
                                 "2 - 1 - 1 == 0", "visited(yard)", "Visited( \"yard\" )",
                                 "not visited(“well”)", "1000000000 * 1000000000 == 1000000000"}) {
            QVERIFY2(isTrue(code), code);
        }
        for (const char* code :
             {"rope", "not key or rope", "(key or rope) and rope", "gold <= 4", "visited(well)", "false"}) {
            QVERIFY2(!isTrue(code), code);
        }
        QVERIFY(!isTrue("visited(" + quotedPassageName(stateBook().passages.last().name) + ')'));
    }

    void arithmeticAgreesWithTheCompiler()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            const Sum sum = randomSum(random, 1);
            RC_ASSERT(isTrue(sum.code + " == " + QString::number(sum.value)));
            RC_ASSERT(!isTrue(sum.code + " > " + QString::number(sum.value)));
        }));
    }

    void aMistakeIsPointedAt()
    {
        const auto describe = [](const QString& code, const auto& parsed) {
            return parsed ? "fine"
                          : parsed.error().code + ": " +
                                code.mid(parsed.error().span.start, parsed.error().span.length);
        };
        Scope scope(stateBook());
        const QMap<QString, QString> conditions{{"key and lamp", "unknown-variable: lamp"},
                                                {"visited(no such place)", "unknown-passage: no such place"},
                                                {"gold >", "bad-code: >"},
                                                {"key and gold", "bad-code: gold"},
                                                {"gold + key > 1", "bad-code: key"},
                                                {"key rope", "bad-code: rope"},
                                                {"(key", "bad-code: key"},
                                                {"gold / 2", "bad-code: /"},
                                                {"1 < gold < 9", "bad-code: 1 < gold"},
                                                {"gold > 99999999999", "bad-code: 99999999999"},
                                                {"visited()", "bad-code: )"}};
        for (const auto& [code, expected] : conditions.asKeyValueRange()) {
            QCOMPARE(describe(code, scope.condition(code)), expected);
        }
        const QMap<QString, QString> effects{{"gold += 1;\n\nkey = not key", "fine"},
                                             {"gold = true", "bad-code: true"},
                                             {"key += 1", "bad-code: key"},
                                             {"gold", "bad-code: gold"},
                                             {"gold = 1 key = true", "bad-code: key"},
                                             {"lamp = true", "unknown-variable: lamp"}};
        for (const auto& [code, expected] : effects.asKeyValueRange()) {
            QCOMPARE(describe(code, scope.effects(code)), expected);
        }
        QVERIFY(!scope.condition(QString(limits::codeLength, '(')));
        PLOTLOOM_VERIFY_CONTAINS(scope.condition(QString(limits::codeLength + 1, '(')).error().message,
                                 "longer than");
    }

    void anyTextIsEitherCodeOrAMistakeWithinIt()
    {
        QVERIFY(holds([](Seed seed) {
            const QStringList pieces{"gold", "key", "visited", "(", ")", "\"",  "=",  "+",  "-",
                                     "<",    " ",   "\n",      ";", "7", "not", "or", "😀", "\\"};
            Random random(seed);
            QString code;
            for (int count = random.below(9); count > 0; --count) {
                code += random.pick(pieces);
            }
            Scope scope(stateBook());
            const auto isWithin = [&](const auto& parsed) {
                return parsed || (parsed.error().span.length > 0 && parsed.error().span.end() <= code.size());
            };
            RC_ASSERT(isWithin(scope.condition(code)));
            RC_ASSERT(isWithin(scope.effects(code)));
        }));
    }

    void effectsOpenChoicesAndATrialAgrees()
    {
        const Book book = stateBook();
        const Rules rules(book);
        PlayState state = rules.initial();
        Trial trial;
        QList<bool> gateIsOpen;
        for (const int node : {0, 1, 0, 1, 0}) {
            rules.enter(state, node);
            trial.enter(book, book.passages[node].id);
            QCOMPARE(trial.valueOf(book.variables[0]), state[0]);
            if (node == 0) {
                gateIsOpen += rules.openSuccessors(state, 0).size() == 2;
                QCOMPARE(trial.isOpen(book, book.passages[0].choices[1]), gateIsOpen.last());
            }
        }
        QCOMPARE(gateIsOpen, QList({false, false, true}));
        QCOMPARE(state, PlayState({11, -2, 1, 1, 1}));
        trial.stepBack();
        trial.stepBack();
        QCOMPARE(trial.valueOf(book.variables[0]), 8);
    }

    void renamesRewriteCode()
    {
        Book book = stateBook();
        book = withPassages(book, must(renamePassage(book, book.passages[1].id, "gold (deep)")));
        book = must(withVariableRenamed(book, 0, "coins"));
        QCOMPARE(book.passages[0].choices[1].condition, "coins >= 10 and visited(\"gold (deep)\")");
        QCOMPARE(book.passages[1].effects, "coins += 3; rope = coins > 9");
        QVERIFY(Rules(book).mistakes().isEmpty());
        QCOMPARE(errorCode(withVariableRenamed(book, 0, "key")), "name-taken");
        for (const char* name : {"", "two words", "9lives", "Not", "a-b"}) {
            QCOMPARE(errorCode(withNewVariable(book, name, Variable::Kind::Flag)), "bad-name");
        }
    }

    void aConditionStaysWithItsChoiceThroughEdits()
    {
        const Book book = stateBook();
        const Passage& yard = book.passages[0];
        const auto conditions = [](const Passage& passage) {
            QStringList found;
            for (const Choice& choice : passage.choices) {
                found += choice.target + (choice.condition.isEmpty() ? "" : "?");
            }
            return found.join(' ');
        };
        QCOMPARE(conditions(withText(book, yard, "[[gate]] [[well]]")), "gate? well");
        QCOMPARE(conditions(withText(book, yard, "[[well]] [[Knock->gate]] [[pond]]")), "well gate? pond");
        QCOMPARE(conditions(withText(book, yard, "[[well]] [[gat]]")), "well gat?");
        const Passage broken = withText(book, yard, "[[well]] [[gate]");
        QCOMPARE(conditions(withText(book, broken, "[[well]] [[gate]]", {yard.choices[1]})), "well gate?");
    }
};

PLOTLOOM_TEST(RulesTest)

} // namespace plotloom::test

#include "rules_test.moc"
