#include "model/project/file/project_file.h"
#include "tests/support/fixtures.h"
#include "views/common/document.h"
#include "views/common/jobs.h"

#include <QSignalSpy>

namespace plotloom::test {

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsThatCouldNotBeSavedAreSavedLater()
    {
        const Scratch scratch;
        const QString path = scratch.path("p");
        must(createProjectFile(path));
        Document document(path, {});
        const QSignalSpy failures(&document, &Document::saveFailed);
        QVERIFY(QFile::rename(path, path + "-away"));
        document.commit(addition({}, sketchBook({"a >"}, "One")));
        QVERIFY(!document.flush());
        QVERIFY(!failures.isEmpty());

        QVERIFY(QFile::rename(path + "-away", path));
        document.commit(addition({}, sketchBook({"a >"}, "Two")));
        QVERIFY(document.flush());
        QCOMPARE(namesOf(must(readProjectFile(path)).books), QStringList({"One", "Two"}));
    }

    void closingWritesEverything()
    {
        const Scratch scratch;
        must(createProjectFile(scratch.path("p")));
        {
            Document document(scratch.path("p"), {});
            for (int i = 0; i < 20; ++i) {
                document.commit(addition({}, sketchBook({"a >"}, QString::number(i))));
            }
        }
        QCOMPARE(must(readProjectFile(scratch.path("p"))).books.size(), 20);
    }

    void onlyTheNewestPreviewIsDelivered()
    {
        Jobs jobs;
        Preview preview(jobs, 0);
        QList<int> delivered;
        const auto deliver = [&](int value) { delivered += value; };
        preview.request(
            [](Progress& progress) {
                while (!progress.isCancelled()) {
                    QThread::msleep(1);
                }
                return 1;
            },
            deliver);
        QTRY_COMPARE(jobs.running().size(), 1);
        preview.request([](Progress& /*progress*/) { return 2; }, deliver);
        preview.request(
            [](Progress& /*progress*/) { return QThread::currentThread() == qApp->thread() ? 0 : 3; },
            deliver);
        QTRY_VERIFY(jobs.isIdle());
        QCOMPARE(delivered, QList{3});
    }

    void anExceptionInAJobKeepsItsMessage()
    {
        Jobs jobs;
        QSignalSpy crashes(&jobs, &Jobs::crashed);
        jobs.run(
            "Work", this, [](Progress& /*progress*/) -> int { throw std::runtime_error("out of string"); },
            [](int /*result*/) {});
        QVERIFY(crashes.wait());
        PLOTLOOM_VERIFY_CONTAINS(crashes[0][0].value<Diagnostic>().message, "out of string");
    }
};

PLOTLOOM_TEST(DocumentTest)

} // namespace plotloom::test

#include "document_test.moc"
