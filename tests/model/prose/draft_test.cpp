#include "model/prose/recogniser.h"
#include "model/prose/rising_sequence.h"
#include "tests/support/property.h"
#include "tests/support/prose.h"

namespace plotloom::test {
namespace {

std::string withoutSpaces(const QString& text)
{
    return text.simplified().remove(" ").toStdString();
}

Draft randomDraft(Random& random)
{
    const QStringList pieces{"turn to ", "a", "b.", " ", "\n", "\n\n", "(", "-\n", "? "};
    const QStringList names{"x", "y", "x (2)", "z"};
    Draft draft;
    for (int i = 0; i < 80; ++i) {
        const QString& piece = random.pick(pieces);
        if (random.chance(0.3)) {
            draft.marks += {Mark::Kind(random.below(2)),
                            {draft.text.size(), piece.size()},
                            random.pick(names),
                            random.chance(0.7)};
        }
        draft.text += piece;
        if (piece.endsWith("\n") && random.chance(0.5)) {
            draft.wraps += draft.text.size() - 1;
        }
    }
    return draft;
}

/// Of the steps whose bits are set, when a skip costs 1. Far below any other if their numbers do not rise.
double sumOf(const QList<prose::Step>& steps, unsigned chosen)
{
    double sum = 0;
    int last = -1;
    for (int i = 0; i < steps.size(); ++i) {
        if ((chosen >> i & 1U) != 0) {
            sum += steps[i].number <= last ? -1000
                                           : steps[i].gain - double(last >= 0 && steps[i].number > last + 1);
            last = steps[i].number;
        }
    }
    return sum;
}

} // namespace

class DraftTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyMarksGiveASoundBookWithAllTheText()
    {
        QVERIFY(holds([] {
            Random random(*rc::gen::arbitrary<Seed>());
            const Draft draft = randomDraft(random);
            const Book book = buildBook(draft);
            QList<Mark> headings = draft.marks;
            headings.removeIf(
                [](const Mark& mark) { return !mark.isAccepted || mark.kind != Mark::Kind::Heading; });
            RC_ASSERT(book.passages.size() == headings.size());
            RC_ASSERT(book.idsByName().size() == headings.size());
            QString text = book.notes.value(0).text;
            for (qsizetype i = 0; i < headings.size(); ++i) {
                const Passage& passage = book.passages[i];
                RC_ASSERT(passage.name.startsWith(headings[i].name));
                text += passage.text;
                for (const Choice& choice : passage.choices) {
                    for (const TextSpan& mention : choice.mentions) {
                        RC_ASSERT(mention.length > 0 && mention.end() <= passage.text.size());
                    }
                }
            }
            RC_ASSERT(withoutSpaces(text) == withoutSpaces(draft.text));
        }));
    }

    void placesAreLinesPagesOrOrigins()
    {
        Draft draft{.path = "a", .text = "one\ntwo\nthree\nfour"};
        QCOMPARE(draft.placeOf(9), "a:3");
        draft.origins = {{4, "b", 20}};
        QCOMPARE(draft.placeOf(9), "b:21");
        draft.pageStarts = {0, 8, 14};
        QCOMPARE(draft.placeOf(9), "a, page 2");
    }

    void theRisingSequenceIsTheBestOfAll()
    {
        QVERIFY(holds([] {
            Random random(*rc::gen::arbitrary<Seed>());
            QList<prose::Step> steps;
            for (int i = 0; i < 8; ++i) {
                steps += {random.below(7), random.below(7) - 2.0};
            }
            unsigned found = 0;
            for (const qsizetype step : prose::bestRisingSequence(steps, 1)) {
                found |= 1U << step;
            }
            for (unsigned other = 0; other < 1U << steps.size(); ++other) {
                RC_ASSERT(sumOf(steps, other) <= sumOf(steps, found));
            }
        }));
    }

    void recognisingCanBeCancelled()
    {
        Progress progress;
        progress.cancel();
        QCOMPARE(errorCode(recogniseProse({.text = "1\nTurn to 2.\n2\nDone."}, {}, progress)), "cancelled");
    }
};

PLOTLOOM_TEST(DraftTest)

} // namespace plotloom::test

#include "draft_test.moc"
