#include "model/project/books/snapshots.h"
#include "model/project/file/project_file.h"
#include "model/project/stories/rated_prefixes.h"
#include "model/story/arranging.h"
#include "model/story/clipping.h"
#include "model/story/comparison.h"
#include "model/story/editing.h"
#include "model/story/layout.h"
#include "model/story/structure.h"
#include "model/story/text_search.h"
#include "model/story/variables.h"
#include "tests/plugins/formats/transfer.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

/// Any edit that the editor offers. Some are refused.
Result<Book> randomlyEdited(const Book& book, const Snapshot& snapshot, Random& random)
{
    if (book.passages.isEmpty()) {
        return withNewPassage(book, {});
    }
    Passage passage = random.pick(book.passages);
    const Passage& other = random.pick(book.passages);
    const QList<PassageId> both = passage.id == other.id ? QList{other.id} : QList{passage.id, other.id};
    const QString word = 'w' + QString::number(random.below(12));
    const int choice = random.below(passage.choices.size() + 1);
    const bool hasChoice = choice < passage.choices.size();
    Progress progress;
    const QList<std::function<Result<Book>()>> edits{
        [&] { return withNewPassage(book, {random.uniform(), 7}); },
        [&] { return withoutPassages(book, both); },
        [&] { return withLink(book, passage.id, other.id, random.chance(0.3)); },
        [&] { return hasChoice ? withoutChoice(book, passage.id, choice) : book; },
        [&] {
            return hasChoice
                       ? withLinkRedirected(book, passage.id, passage.choices.at(choice).target, other.id)
                       : book;
        },
        [&] { return renamePassage(book, passage.id, word).map(std::bind_front(withPassages, book)); },
        [&] {
            return withPassages(book,
                                {withText(book, passage, passage.text + " [[go->" + word + "]] " + word)});
        },
        [&] { return withClipping(book, clippingOf(book, both), {}).map(&Pasted::book); },
        [&] {
            return withMatchesReplaced(book, findText(book, {.text = "w1", .includesNames = true}), word,
                                       progress);
        },
        [&] { return withNewVariable(book, word, Variable::Kind::Counter); },
        [&] { return book.variables.isEmpty() ? book : withVariableRenamed(book, 0, word); },
        [&] { return withStart(withChapter(book, both, word), other.id, random.chance(0.5)); },
        [&] { return withPassagesAligned(withPassagesMoved(book, both, {3, 4}), both, Qt::Vertical); },
        [&] { return laidOut(book); },
        [&] { return restored(book, must(bookOf(snapshot))); },
        [&] {
            passage.effects = word + " += 1";
            std::ranges::for_each(passage.choices,
                                  [&](Choice& each) { each.condition = "visited(" + other.name + ')'; });
            return withPassages(book, {passage});
        }};
    return random.pick(edits)();
}

/// Names are unique, ids are in order and never both live and deleted, and choices lead where they say.
bool isSound(const Book& book)
{
    Book resolved = book;
    resolved.resolveChoices();
    return resolved == book && book.idsByName().size() == book.passages.size() &&
           std::ranges::is_sorted(book.passages, {}, &Passage::id) &&
           std::ranges::none_of(book.passages,
                                [&](const Passage& passage) { return book.deleted.contains(passage.id); }) &&
           std::ranges::all_of(book.starts, [&](PassageId start) { return book.find(start) != nullptr; });
}

RatingBatch ratingsOf(const Book& book, const QList<std::pair<QString, double>>& ratings)
{
    RatingBatch batch;
    for (const auto& [path, value] : ratings) {
        Prefix prefix;
        for (const QString& name : path.split('>')) {
            prefix += PlotPoint{book.id, passageNamed(book, name).id};
        }
        batch.data.rows += Rating{batch.data.players.add("p", false), batch.data.items.add(prefix), value};
    }
    return batch;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyRunOfEditsUndoneGivesTheSameExport()
    {
        const Scratch scratch;
        const QString path = scratch.path("a");
        Project original{{laidOut(sketchBook({"a > b c w1", "b > a c", "c > d missing"}))}};
        takeSnapshot(original.books.first(), "First").edit.applyTo(original);
        must(createProjectFile(path, original));
        const QByteArray json = exported(original.books.first(), "json").bytes;
        QVERIFY(holds([&](Seed seed) {
            Random random(seed);
            Project project = original;
            QList<Edit> steps(1);
            Edit all;
            for (int step = 0; step < 15; ++step) {
                const Book before = project.books.constFirst();
                const Book after =
                    randomlyEdited(before, project.snapshots.constFirst(), random).value_or(before);
                const Edit edit = bookEdit({}, before, after);
                edit.applyTo(project);
                RC_ASSERT(bool(project.books.constFirst() == after));
                RC_ASSERT(isSound(after));
                // Some edits join the step before, as a run of typing does.
                (random.chance(0.4) ? steps.last() : steps.emplaceBack()).absorb(edit);
                all.absorb(edit);
            }
            must(writeEdit(path, all));
            RC_ASSERT(bool(must(readProjectFile(path)) == project));
            std::for_each(steps.crbegin(), steps.crend(),
                          [&](const Edit& edit) { edit.inverse().applyTo(project); });
            must(writeEdit(path, all.inverse()));
            RC_ASSERT(bool(project == original));
            RC_ASSERT(bool(exported(must(readProjectFile(path)).books.first(), "json").bytes == json));
        }));
    }

    void anEditHoldsOnlyWhatChanged()
    {
        const Book book = sketchBook({"a > b c"});
        QVERIFY(bookEdit({}, book, book).changes.isEmpty());
        const Edit moved = bookEdit({}, book, withPassagesMoved(book, {{2}}, {1, 1}));
        QCOMPARE(moved.changes.size(), 1);
        QCOMPARE(std::get<PassageExchange>(moved.changes.first()).after.size(), 1);
        QVERIFY(!bookEdit({}, book, withStart(book, {2}, true)).has<PassageExchange>());
    }

    void ratingsAreCountedByPrefixAcrossBatches()
    {
        const Book book = sketchBook({"a > b c", "b > c"});
        const Book other = sketchBook({"a > b"});
        const RatedPrefixes rated({ratingsOf(book, {{"a>b>c", 5}, {"a>c", 1}}),
                                   ratingsOf(other, {{"a>b", 2}}), ratingsOf(book, {{"a>b>c", 4}})},
                                  book.id);
        const int a = rated.child(RatedPrefixes::root, {1});
        const int ab = rated.child(a, {2});
        QCOMPARE(rated.nodes()[ab].ratings, 0);
        QCOMPARE(rated.nodes()[rated.child(ab, {3})].ratings, 2);
        QCOMPARE(rated.nodes()[rated.child(ab, {3})].sum, 9.0);
        QCOMPARE(rated.nodes()[rated.child(a, {3})].ratings, 1);
    }

    void anEditSaysWhichRatingsItCutsOff()
    {
        const Book book = sketchBook({"a > b c", "b > c"});
        const QList<RatingBatch> batches{ratingsOf(book, {{"a", 3}, {"a>b", 4}, {"a>b>c", 5}, {"a>c", 1}})};
        const Book without = withoutPassages(book, {{2}});
        QCOMPARE(ratingsCutOff(batches, book, without).value(0).message,
                 "Stories no longer go by a → b, which affects 2 ratings.");
        PLOTLOOM_VERIFY_CONTAINS(
            ratingsCutOff(batches, book, must(withLinkRedirected(book, {2}, "c", {1}))).value(0).message,
            "b → c, which affects 1 rating.");
        QVERIFY(ratingsCutOff(batches, without, book).isEmpty());
        QVERIFY(
            ratingsCutOff(batches, book, withPassages(book, must(renamePassage(book, {2}, "z")))).isEmpty());
    }
};

PLOTLOOM_TEST(HistoryTest)

} // namespace plotloom::test

#include "history_test.moc"
