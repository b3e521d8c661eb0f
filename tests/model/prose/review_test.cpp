#include "model/prose/review.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

/// Passage 2 has lost its heading, and the reference to it is in doubt.
Draft sampleDraft()
{
    Draft draft{.path = "book.txt",
                .text = "1\nA door. Try 2, or turn to 3.\nBehind it, a cellar.\n3\nA garden.\n"};
    const auto span = [&](const char* words, qsizetype offset) {
        return TextSpan{draft.text.indexOf(words) + offset, 1};
    };
    draft.marks = {{Mark::Kind::Heading, {0, 1}, "1"},
                   {Mark::Kind::Reference, span("Try 2", 4), "2", false, "No phrase"},
                   {Mark::Kind::Reference, span("to 3", 3), "3"},
                   {Mark::Kind::Heading, span("\n3", 1), "3"}};
    return draft;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLostHeadingIsWrittenInAndLinked()
    {
        Draft draft = sampleDraft();
        draft = must(review::split(draft, draft.text.indexOf("hind"), "2"));
        QCOMPARE(draft.doubts().size(), 1);
        draft = must(review::decide(draft, 1, true));
        QCOMPARE(draft.doubts().size(), 0);
        const Book book = buildBook(draft);
        QCOMPARE(linksOf(book), QStringList({"1>2", "1>3"}));
        QCOMPARE(passageNamed(book, "2").text, "Behind it, a cellar.");
        QCOMPARE(passageNamed(book, "3").text, "A garden.");
    }

    void mergingKeepsTheText()
    {
        const Draft draft = sampleDraft();
        const Book book = buildBook(must(review::merge(draft, draft.text.indexOf("garden"))));
        QCOMPARE(book.passages.size(), 1);
        PLOTLOOM_VERIFY_CONTAINS(book.passages[0].text, "A garden.");
    }

    void linksAreMadeRedirectedAndRemoved()
    {
        Draft draft = sampleDraft();
        draft = must(review::link(draft, {draft.text.indexOf("garden"), 6}, "1"));
        draft = must(review::link(draft, draft.marks[2].span, "1"));
        QCOMPARE(linksOf(buildBook(draft)), QStringList({"1>1", "3>1"}));
        QCOMPARE(linksOf(buildBook(must(review::unlink(draft, draft.text.indexOf("rden"))))),
                 QStringList("1>1"));
    }

    void whatMakesNoSenseIsRefused()
    {
        const Draft draft = sampleDraft();
        QCOMPARE(errorCode(review::merge(draft, 4)), "first-passage");
        QCOMPARE(errorCode(review::split(draft, 4, "3")), "name-taken");
        QCOMPARE(errorCode(review::link(draft, {0, 3}, "3")), "on-heading");
        QCOMPARE(errorCode(review::unlink(draft, 5)), "nothing-selected");
        QCOMPARE(errorCode(review::decide(must(review::decide(draft, 3, false)), 0, false)), "last-heading");
    }

    void marksStayInOrderWhateverIsDone()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            Draft draft = sampleDraft();
            for (int step = 0; step < 12; ++step) {
                const int at = random.below(draft.text.size() - 3);
                const QString name = QString::number(random.below(9));
                const std::array results{review::split(draft, at, name), review::merge(draft, at),
                                         review::link(draft, {at, 3}, name), review::unlink(draft, at)};
                draft = random.pick(results).value_or(draft);
            }
            for (qsizetype i = 1; i < draft.marks.size(); ++i) {
                RC_ASSERT(draft.marks[i - 1].span.end() <= draft.marks[i].span.start);
            }
            RC_ASSERT(buildBook(draft).passages.size() == review::headings(draft).size());
        }));
    }
};

PLOTLOOM_TEST(ReviewTest)

} // namespace plotloom::test

#include "review_test.moc"
