#include "model/project/data/data_import.h"
#include "model/project/file/project_file.h"
#include "model/project/overview.h"
#include "model/story/editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace plotloom::test {
namespace {

/// Some change to a project that has at least one book.
Edit randomEdit(const Project& project, Random& random)
{
    const Book& book = random.pick(project.books);
    const Passage& passage = random.pick(book.passages);
    const QString name = "n'\"; " + QString::number(random.below(1'000'000));
    switch (random.below(5)) {
    case 0:
        return addition({}, sketchBook({"a > b missing"}, name));
    case 1:
        return passageEdit({}, book, {withText(book, passage, "[[b]] 😀 [[" + name + "]]")});
    case 2:
        return passageEdit({}, book, must(renamePassage(book, passage.id, name)));
    case 3:
        return passageEdit({}, book, must(createPassage(book, name, {1.5, -2})));
    default:
        return must(recordRatings(project, name, {{{{book.id, passage.id}}, random.uniform()}})).edit;
    }
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleIsStoredWhole()
    {
        const Scratch scratch;
        Project project = exampleProject();
        project.books[0].notes += Note{"note", "text", {"script"}};
        project.books[0].passages[0].choices[0].mentions = {{2, 3}};
        project.books[0].passages[1].position.reset();
        must(createProjectFile(scratch.path("a"), project));
        QVERIFY(must(readProjectFile(scratch.path("a"))) == project);
        QCOMPARE(scratch.fileNames(), QStringList("a"));

        must(writeEdit(scratch.path("a"), contentsOf(project).inverse()));
        QVERIFY(must(readProjectFile(scratch.path("a"))) == Project());
    }

    void theFileFollowsAnyEditsAndTheirUndoing()
    {
        const Scratch scratch;
        const QString path = scratch.path("a");
        const Project original{{sketchBook({"a > b c", "b > a c"})}};
        must(createProjectFile(path, original));
        QVERIFY(holds([&](Seed seed) {
            Random random(seed);
            Project project = original;
            Edit all;
            for (int step = 0; step < 8; ++step) {
                const Edit edit = randomEdit(project, random);
                edit.applyTo(project);
                all.changes += edit.changes;
            }
            for (const Edit& edit : {all, all.inverse()}) {
                must(writeEdit(path, edit));
                RC_ASSERT(bool(must(readProjectFile(path)) == project));
                project = original;
            }
        }));
    }

    void anEditThatFailsHalfwayStoresNothing()
    {
        const Scratch scratch;
        const QString path = scratch.path("a");
        must(createProjectFile(path));
        const Edit twins{{},
                         {Exchange<Book>{{}, {sketchBook({"a >"}, "Twin"), sketchBook({"a >"}, "Twin")}}}};
        QVERIFY(!writeEdit(path, twins));
        QVERIFY(must(readProjectFile(path)) == Project());
    }

    void otherFilesAreRefusedUntouched_data()
    {
        const Scratch scratch;
        must(createProjectFile(scratch.path("a"), exampleProject()));
        const QByteArray good = contentsOfFile(scratch.path("a"));
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        QTest::newRow("empty") << QByteArray() << "not-a-project";
        QTest::newRow("text") << QByteArray(200, 'x') << "not-a-project";
        // SQLite keeps the user version at byte 60 and the application id at 68.
        QTest::newRow("foreign") << QByteArray(good).replace(68, 4, "ELSE") << "not-a-project";
        QTest::newRow("newer") << QByteArray(good).replace(63, 1, "\x63") << "newer-project";
        QTest::newRow("cut short") << good.left(good.size() / 2) << "damaged-project";
    }

    void otherFilesAreRefusedUntouched()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, code);
        const Scratch scratch;
        const QString path = scratch.write("a", bytes);
        QCOMPARE(errorCode(readProjectFile(path)), code);
        QCOMPARE(errorCode(writeEdit(path, addition({}, sketchBook({"a >"})))), code);
        QCOMPARE(errorCode(createProjectFile(path)), "project-exists");
        QCOMPARE(contentsOfFile(path), bytes);
    }

    void aModelIsOutOfDateUntilTheNewDataAreUndone()
    {
        Project project = exampleProject();
        const Edit edit = must(recordRatings(project, "me", {{{{.plainItem = "x"}}, 1}})).edit;
        edit.applyTo(project);
        QVERIFY(project.isOutOfDate(must(project.model(PluginKind::Stories, {}))));
        QVERIFY(!project.isOutOfDate(must(project.model(PluginKind::Skills, {}))));
        edit.inverse().applyTo(project);
        QVERIFY(!project.isOutOfDate(must(project.model(PluginKind::Stories, {}))));
    }

    void aRatedBookCannotBeRemovedBeforeItsRatings()
    {
        Project project = exampleProject();
        QCOMPARE(errorCode(overviewOf(project)[0].entries[0].removal), "book-in-use");
        must(overviewOf(project)[1].entries[0].removal).applyTo(project);
        must(overviewOf(project)[0].entries[0].removal).applyTo(project);
        QCOMPARE(project.books.size(), 3);
    }
};

PLOTLOOM_TEST(ProjectFileTest)

} // namespace plotloom::test

#include "project_file_test.moc"
