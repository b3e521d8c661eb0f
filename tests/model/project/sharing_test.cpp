#include "model/project/books/snapshots.h"
#include "model/project/conflicts.h"
#include "model/project/file/project_file.h"
#include "model/project/file/shared_file.h"
#include "model/story/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

#include <thread>

namespace plotloom::test {
namespace {

Edit retyping(const Project& project, const QString& passage, const QString& text)
{
    const Book& book = project.books.first();
    return passageEdit({}, book, {withText(book, passageNamed(book, passage), text)});
}

Edit oneMoreRating(const QString& player, double value)
{
    RatingSet set;
    set.rows += Rating{set.players.add(player, false), set.items.add({{.plainItem = player}}), value};
    return {{}, {Growth<RatingSet>{{BatchId{7}, "web", set}}}};
}

Edit anySharedEdit(const Project& project, Random& random)
{
    const QString word = QString::number(random.below(1'000'000));
    Book book = project.books.first();
    switch (random.below(6)) {
    case 0:
        return retyping(project, random.pick(book.passages).name, word);
    case 1:
        book.notes += Note{word};
        return bookEdit({}, project.books.first(), book);
    case 2:
        return oneMoreRating(word.left(1), random.uniform());
    case 3:
        return project.ratingBatches.isEmpty() ? Edit() : removal({}, project.ratingBatches.first());
    case 4:
        return addition({}, Record{newId<RecordId>(), "note", word, {{"n", word}}});
    default:
        return project.records.isEmpty() ? Edit() : removal({}, random.pick(project.records));
    }
}

/// A project with one small book, and two programs that have it open.
struct TwoPrograms {
    Scratch scratch;
    QString path = scratch.path("p");
    Project start{{sketchBook({"a > b", "b >"})}};
    SharedFile one{path, start};
    SharedFile two{path, start};

    TwoPrograms() { must(createProjectFile(path, start)); }
    Project stored() const { return must(readProjectFile(path)); }
};

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothEndUpWithWhatTheFileHolds()
    {
        QVERIFY(holds([](Seed seed) {
            Random random(seed);
            TwoPrograms both;
            for (int step = 0; step < 10; ++step) {
                SharedFile& file = random.below(2) == 0 ? both.one : both.two;
                Project view = file.project();
                const Edit edit = anySharedEdit(view, random);
                if (const auto theirs = file.write(edit)) {
                    theirs->applyTo(view);
                    edit.applyTo(view);
                    RC_ASSERT(bool(view == both.stored()));
                } else {
                    RC_ASSERT(bool(theirs.error().code == changedElsewhere));
                }
            }
            for (SharedFile* file : {&both.one, &both.two}) {
                must(file->catchUp());
                RC_ASSERT(bool(file->project() == both.stored()));
            }
        }));
    }

    void differentPassagesOfOneBookAreBothKept()
    {
        TwoPrograms both;
        must(both.one.write(retyping(both.start, "a", "One")));
        must(both.two.write(retyping(both.start, "b", "Two")));
        const Book book = both.stored().books.first();
        QCOMPARE(passageNamed(book, "a").text, "One");
        QCOMPARE(passageNamed(book, "b").text, "Two");
    }

    void theSecondWriteToAPassageIsKeptAsASnapshot()
    {
        TwoPrograms both;
        const Edit late = retyping(both.start, "a", "Two");
        must(both.one.write(retyping(both.start, "a", "One")));
        QCOMPARE(errorCode(both.two.write(late)), changedElsewhere);

        Project mine = both.start;
        late.applyTo(mine);
        must(both.two.catchUp());
        const Settlement settlement = settle(both.two.project(), mine, late.changes);
        QVERIFY(settlement.conflict);
        must(both.two.write({{}, settlement.changes}));
        QCOMPARE(passageNamed(both.stored().books.first(), "a").text, "One");
        QVERIFY(must(bookOf(both.stored().snapshots.first())) == mine.books.first());
    }

    void anUndoDoesNotOverwriteALaterChange()
    {
        TwoPrograms both;
        const Edit first = retyping(both.start, "a", "One");
        must(both.one.write(first));
        must(both.two.catchUp());
        must(both.two.write(retyping(both.two.project(), "a", "Two")));
        must(both.one.catchUp());
        QCOMPARE(errorCode(both.one.write(first.inverse())), changedElsewhere);
    }

    void twoBooksOfOneNameAreBothKept()
    {
        TwoPrograms both;
        must(both.one.write(addition({}, sketchBook({"x >"}, "Twin"))));
        const Edit late = addition({}, sketchBook({"y >"}, "Twin"));
        QCOMPARE(errorCode(both.two.write(late)), changedElsewhere);
        Project mine = both.start;
        late.applyTo(mine);
        must(both.two.write({{}, settle(both.stored(), mine, late.changes).changes}));
        QCOMPARE(namesOf(both.stored().books), QStringList({"Sketch", "Twin", "Twin (mine)"}));
    }

    void writersAtOnceLoseNoRow()
    {
        TwoPrograms both;
        const auto rate = [](SharedFile* file, const QString& player) {
            for (int i = 0; i < 25; ++i) {
                must(file->write(oneMoreRating(player, i)));
            }
        };
        std::thread other(rate, &both.two, "two");
        rate(&both.one, "one");
        other.join();
        const RatingsByPlayer ratings(both.stored().ratings());
        QCOMPARE(ratings.of("one").size(), 25);
        QCOMPARE(ratings.of("two").size(), 25);
        QCOMPARE(both.scratch.fileNames(), QStringList("p"));
    }

    void aFileThatWasSwappedIsNotWrittenTo()
    {
        TwoPrograms both;
        must(both.one.catchUp());
        QVERIFY(QFile::remove(both.path));
        must(createProjectFile(both.path, both.start));
        QCOMPARE(errorCode(both.one.write(retyping(both.start, "a", "One"))), "project-replaced");
    }

    void aBatchOfManyPartsComesBackInOrder()
    {
        const Scratch scratch;
        PlayLog log;
        for (int turn = 0; turn < 140'000; ++turn) {
            log.rows += Play{.player = log.players.add(QString::number(turn % 9), turn % 9 == 0),
                             .task = log.tasks.add(QString::number(turn % 5)),
                             .time = double(turn)};
        }
        const Project project{.playBatches = {{BatchId{1}, "log", log}}};
        must(createProjectFile(scratch.path("p"), project));
        QVERIFY(must(readProjectFile(scratch.path("p"))) == project);
    }
};

PLOTLOOM_TEST(SharingTest)

} // namespace plotloom::test

#include "sharing_test.moc"
