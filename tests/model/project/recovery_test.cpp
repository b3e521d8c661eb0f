#include "model/core/source_file.h"
#include "model/project/file/backups.h"
#include "model/project/file/migrations.h"
#include "model/project/file/project_file.h"
#include "model/project/file/rescue.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QScopeGuard>

#include <SQLiteCpp/Database.h>

#include <sys/resource.h>

namespace plotloom::test {
namespace {

constexpr qsizetype pageBytes = 4096;

/// Does the work as on a disk where no file can grow past this size.
template <typename Work>
auto withRoomFor(qint64 bytes, const Work& work)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
    const rlimit tight{rlim_t(bytes), usual.rlim_max};
    treatFileSizeLimitAsFullDisk();
    setrlimit(RLIMIT_FSIZE, &tight);
    return work();
}

/// The file's bytes, with the page blanked from which a table's rows are found.
QByteArray withoutRootOf(const std::string& table, const QString& path)
{
    const qint64 root = SQLite::Database(path.toStdString())
                            .execAndGet("SELECT rootpage FROM sqlite_schema WHERE name = '" + table + '\'')
                            .getInt64();
    return contentsOfFile(path).replace((root - 1) * pageBytes, pageBytes, QByteArray(pageBytes, 0));
}

int formatOfFile(const QString& path)
{
    return SQLite::Database(path.toStdString()).execAndGet("PRAGMA user_version").getInt();
}

Migration renamingBooks(const std::string& suffix)
{
    return [suffix](SQLite::Database& database) {
        database.exec("UPDATE books SET name = name || '" + suffix + "'");
    };
}

/// Passages of about a fifth of a page, so that a lost page costs a known few.
Project projectOfManyPages()
{
    Random random(1);
    Book book = randomBook(300, 0.005, true, random);
    for (Passage& passage : book.passages) {
        passage.text += QString(" word").repeated(150);
    }
    return {{book}};
}

qsizetype passagesKept(const Project& whole, const Project& rescued)
{
    return std::ranges::count_if(whole.books.first().passages, [&](const Passage& passage) {
        const Passage* found = rescued.books.isEmpty() ? nullptr : rescued.books.first().find(passage.id);
        return found && found->text == passage.text;
    });
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFormatIsTheOneAfterTheLastMigration() { QCOMPARE(migrations().size() + 1, projectFormatVersion); }

    void migrationsRunInOrderAfterABackup()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.plotloom");
        const Project project{{sketchBook({"a >"}, "Book")}};
        must(createProjectFile(path, project));
        const Migration failing = [](SQLite::Database& database) {
            renamingBooks(" half")(database);
            database.exec("no such statement");
        };
        QVERIFY(!migrate(path, {renamingBooks(" one"), failing}));
        QCOMPARE(formatOfFile(path), 2);
        QVERIFY(must(readProjectFile(migrationBackupOf(path, 1))) == project);

        for (int run = 0; run < 2; ++run) {
            must(migrate(path, {renamingBooks(" one"), renamingBooks(" two")}));
        }
        QCOMPARE(formatOfFile(path), 3);
        QCOMPARE(SQLite::Database(path.toStdString()).execAndGet("SELECT name FROM books").getString(),
                 "Book one two");
        QCOMPARE(scratch.fileNames(),
                 QStringList({"p.format-1.plotloom", "p.format-2.plotloom", "p.plotloom"}));
    }

    void backupsRotate()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.plotloom");
        const auto cleanUp = qScopeGuard([&] { QDir(backupFolderOf(path)).removeRecursively(); });
        must(createProjectFile(path));
        const QDateTime first(QDate(2030, 1, 1), QTime(1, 0), Qt::UTC);
        // Three a day, for twelve days.
        for (int number = 0; number < 36; ++number) {
            must(writeEdit(path, addition({}, Record{newId<RecordId>()})));
            must(backUp(path, first.addSecs(number * 8LL * 3600)));
        }
        must(backUp(path, first.addYears(1)));
        QList<qsizetype> states;
        for (const Backup& backup : backupsOf(path)) {
            states += must(readProjectFile(backup.file)).records.size();
        }
        QCOMPARE(states, QList<qsizetype>({36, 35, 34, 33, 32, 30, 27, 24, 21, 18, 15, 12}));
        QCOMPARE(scratch.fileNames(), QStringList("p.plotloom"));
    }

    void aDamagedProjectIsNotBackedUp()
    {
        const Scratch scratch;
        must(createProjectFile(scratch.path("whole"), projectOfManyPages()));
        QByteArray bytes = contentsOfFile(scratch.path("whole"));
        const QString path =
            scratch.write("p", bytes.replace(60 * pageBytes, pageBytes, QByteArray(pageBytes, 0)));
        const auto cleanUp = qScopeGuard([&] { QDir(backupFolderOf(path)).removeRecursively(); });
        QCOMPARE(errorCode(backUp(path)), "damaged-project");
        QVERIFY(backupsOf(path).isEmpty());
    }

    void aSoundProjectIsRescuedWhole()
    {
        const Scratch scratch;
        must(createProjectFile(scratch.path("p"), exampleProject()));
        const QByteArray bytes = contentsOfFile(scratch.path("p"));
        for (const QByteArray& file :
             {bytes, QByteArray(bytes).replace(0, pageBytes, QByteArray(pageBytes, 'x'))}) {
            const Rescued rescued = must(rescueProject(scratch.write("copy", file)));
            QVERIFY(rescued.project == exampleProject());
            QVERIFY(rescued.losses.isEmpty());
            QCOMPARE(contentsOfFile(scratch.path("copy")), file);
        }
    }

    void lostPagesCostOnlyTheirOwnPassages()
    {
        const Scratch scratch;
        const Project whole = projectOfManyPages();
        must(createProjectFile(scratch.path("whole"), whole));
        QByteArray bytes = contentsOfFile(scratch.path("whole"));
        for (const qsizetype page : {45, 46, 60, 75}) {
            bytes.replace(page * pageBytes, pageBytes, QByteArray(pageBytes, 0));
        }
        QCOMPARE(errorCode(readProjectFile(scratch.write("p", bytes))), "damaged-project");
        const Rescued rescued = must(rescueProject(scratch.path("p")));
        const qsizetype kept = passagesKept(whole, rescued.project);
        QVERIFY2(kept >= 280 && kept < 300, qPrintable(QString::number(kept)));
        PLOTLOOM_VERIFY_CONTAINS(rescued.losses.value(0).toText(), "others link to");
        must(createProjectFile(scratch.path("new"), rescued.project));
        QVERIFY(must(readProjectFile(scratch.path("new"))) == rescued.project);
    }

    void rowsThatNothingLeadsToAreFound()
    {
        const Scratch scratch;
        Project whole = exampleProject();
        // Around the sizes at which a row goes on to a further page.
        for (qsizetype size = 3'900; Passage & passage : whole.books.first().passages) {
            passage.text += QString(size / 2, u'é');
            size += 131;
        }
        must(createProjectFile(scratch.path("whole"), whole));
        QByteArray bytes = contentsOfFile(scratch.path("whole"));
        constexpr char pageOfPointers = 0x05;
        for (qsizetype start = pageBytes; start < bytes.size(); start += pageBytes) {
            if (bytes[start] == pageOfPointers) {
                bytes.replace(start, pageBytes, QByteArray(pageBytes, 0));
            }
        }
        QCOMPARE(errorCode(readProjectFile(scratch.write("p", bytes))), "damaged-project");
        QVERIFY(must(rescueProject(scratch.path("p"))).project == whole);
    }

    void aRescueBringsNothingDeletedBack()
    {
        const Scratch scratch;
        const QString path = scratch.path("whole");
        const Project before = projectOfManyPages();
        must(createProjectFile(path, before));
        Book book = before.books.first();
        for (Passage& passage : book.passages) {
            passage.text = "Shortened";
            passage.choices.clear();
        }
        book.passages.resize(100);
        must(writeEdit(path, bookEdit({}, before.books.first(), book)));
        const QByteArray bytes = withoutRootOf("passages", path);
        QVERIFY(must(rescueProject(scratch.write("p", bytes))).project.books.first().passages ==
                book.passages);
    }

    void choicesComeBackFromTheText()
    {
        const Scratch scratch;
        const Project whole{{sketchBook({"a > b c", "b > c"})}};
        must(createProjectFile(scratch.path("whole"), whole));
        const Rescued rescued =
            must(rescueProject(scratch.write("p", withoutRootOf("choices", scratch.path("whole")))));
        QCOMPARE(linksOf(rescued.project.books.first()), linksOf(whole.books.first()));
        PLOTLOOM_VERIFY_CONTAINS(rescued.losses.value(0).toText(), "without any conditions: a, b");
    }

    void aTextWithABlankedEndIsNamed()
    {
        const Scratch scratch;
        Project whole{{sketchBook({"long >"})}};
        whole.books[0].passages[0].text = QString(6'000, 'x') + "THE END" + QString(100, 'x');
        must(createProjectFile(scratch.path("whole"), whole));
        const QByteArray bytes = contentsOfFile(scratch.path("whole")).replace("THE END", QByteArray(7, 0));
        const Rescued rescued = must(rescueProject(scratch.write("p", bytes)));
        QCOMPARE(rescued.project.books[0].passages[0].text, QString(6'100, 'x'));
        PLOTLOOM_VERIFY_CONTAINS(rescued.losses.value(0).toText(), "text of “long”");
    }

    void aBackupWithoutRoomBlamesNoProjectAndLeavesNothing()
    {
        const Scratch scratch;
        const QString path = scratch.path("p");
        must(createProjectFile(path, projectOfManyPages()));
        const auto cleanUp = qScopeGuard([&] { QDir(backupFolderOf(path)).removeRecursively(); });
        QCOMPARE(errorCode(withRoomFor(2 * pageBytes, [&] { return backUp(path); })), "project-unavailable");
        QVERIFY(QDir(backupFolderOf(path)).isEmpty());
    }

    void aFileCutShortGivesItsFirstPassages()
    {
        const Scratch scratch;
        const Project whole = projectOfManyPages();
        must(createProjectFile(scratch.path("whole"), whole));
        const QString path =
            scratch.write("p", contentsOfFile(scratch.path("whole")).chopped(20 * pageBytes + 100));
        QVERIFY(passagesKept(whole, must(rescueProject(path)).project) >= 190);
        QCOMPARE(errorCode(rescueProject(scratch.write("text", QByteArray(90'000, 'x')))), "nothing-rescued");
    }

    void aChangedRatingIsNoticed()
    {
        const Scratch scratch;
        RatingSet set;
        constexpr double rare = 1234.5678;
        set.rows += Rating{set.players.add("p", false), set.items.add({{.plainItem = "x"}}), rare};
        must(createProjectFile(scratch.path("whole"), {.ratingBatches = {{BatchId{1}, "set", set}}}));
        QByteArray bytes = contentsOfFile(scratch.path("whole"));
        const qsizetype at = bytes.indexOf(QByteArrayView(reinterpret_cast<const char*>(&rare), sizeof rare));
        QVERIFY(at > 0);
        bytes[at + 3] = char(bytes[at + 3] ^ 1);
        QCOMPARE(errorCode(readProjectFile(scratch.write("p", bytes))), "damaged-project");
        const Rescued rescued = must(rescueProject(scratch.path("p")));
        QVERIFY(rescued.project.ratings().rows.isEmpty());
        QCOMPARE(rescued.losses.size(), 1);
    }

    void aDiskThatFillsUpLeavesTheProjectAsItWas()
    {
        const Scratch scratch;
        const QString path = scratch.path("p");
        const Project small{{sketchBook({"a >"}, "Small")}};
        must(createProjectFile(path, small));
        const Edit large = contentsOf(projectOfManyPages());
        const auto [written, created] = withRoomFor(QFileInfo(path).size() + 4 * pageBytes, [&] {
            return std::pair(writeEdit(path, large),
                             createProjectFile(scratch.path("new"), projectOfManyPages()));
        });

        QVERIFY(!written && !created);
        PLOTLOOM_VERIFY_CONTAINS(written.error().remedy, "room");
        QVERIFY(must(readProjectFile(path)) == small);
        QCOMPARE(scratch.fileNames(), QStringList("p"));
        must(writeEdit(path, large));
    }

    void aDiskThatFillsUpLeavesAnEarlierExportAsItWas()
    {
        const Scratch scratch;
        const QString path = scratch.write("export", "old");
        // Small writes, and the ends of large ones, wait in a buffer.
        for (const qsizetype size : {100, 5'000, 100'000, (1 << 20) + 100}) {
            const QByteArray bytes(size, 'x');
            QCOMPARE(errorCode(withRoomFor(size - 1, [&] { return writeFile(path, bytes); })),
                     "unwritable-file");
            QCOMPARE(contentsOfFile(path), "old");
            QCOMPARE(scratch.fileNames(), QStringList("export"));
        }
    }
};

PLOTLOOM_TEST(RecoveryTest)

} // namespace plotloom::test

#include "recovery_test.moc"
