#include "app/studio/project_page.h"
#include "model/project/conflicts.h"
#include "model/project/serving/consent.h"
#include "tests/app/studio/driver.h"
#include "tests/support/web.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace plotloom::test {
namespace {

void openServe(Driver& driver, int port = 0)
{
    driver.open({.books = {sketchBook({"a > b c"}, "Tale")}});
    driver.window().page()->showWorkspace("serve");
    driver.settle();
    driver.find<QSpinBox>("servePort")->setValue(port);
}

} // namespace

class ServeWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAuthorCollectsRatingsAndSeesThemArrive()
    {
        Driver driver;
        openServe(driver);
        QVERIFY(!driver.find("serveStudy")->isEnabled());
        driver.find("consentText")->setFocus();
        driver.press(QKeySequence::SelectAll);
        driver.type("May I keep your ratings?");
        driver.click("startServing");
        driver.click("copyAddress");
        const QString address = QApplication::clipboard()->text();
        driver.click("copyToken");
        const QByteArray token = QApplication::clipboard()->text().toUtf8();
        QCOMPARE(WebClient(address, token).get("/api/v1/status").status, 200);

        WebReader reader(address, 1);
        QVERIFY(reader.step());
        QCOMPARE(reader.view.value("consent"), "May I keep your ratings?");
        QCOMPARE(reader.readStory().size(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(driver.find<QLabel>("tally1")->text(), "2", 60'000);
        QCOMPARE(driver.find<QLabel>("servingIndicator")->text(), "Serving · 2 ratings");
        QCOMPARE(driver.project().ratings().rows.size(), 2);

        driver.click("stopServing");
        QCOMPARE(reader.client.receive().status, 0);
        driver.click("startServing");
        QCOMPARE(driver.find<QLineEdit>("servedToken")->text(), token);

        // The consent text is one step, and undoing it leaves what the readers gave.
        driver.window().page()->studio().document().undoStack()->undo();
        QCOMPARE(driver.find<QPlainTextEdit>("consentText")->toPlainText(), consentText({}));
        QCOMPARE(driver.storedProject().ratings().rows.size(), 2);
    }

    void theConsentTextThatLostAClashCanBeBroughtBack()
    {
        Project theirs{.books = {sketchBook({"a > b c"}, "Tale")}};
        consentEdit(theirs, "First").applyTo(theirs);
        Project mine = theirs;
        const Edit unsaved = consentEdit(mine, "Mine");
        unsaved.applyTo(mine);
        consentEdit(theirs, "Theirs").applyTo(theirs);
        Edit{{}, settle(theirs, mine, unsaved.changes).changes}.applyTo(theirs);

        Driver driver;
        driver.open(theirs);
        driver.click("workspace:serve");
        auto* text = driver.find<QPlainTextEdit>("consentText");
        QCOMPARE(text->toPlainText(), "Theirs");
        text->setFocus();
        driver.press(QKeySequence::SelectAll);
        QTest::keyClick(text, Qt::Key_Delete);
        QCOMPARE(consentText(driver.project()), consentText({}));
        QWidget* button = driver.find("otherConsent");
        driver.click("otherConsent");
        QCOMPARE(text->toPlainText(), "Mine");
        QCOMPARE(consentText(driver.storedProject()), "Mine");
        QVERIFY(!button->isVisible());
    }

    void aFaultOfTheServerIsReportedAndOutlastsTheStart()
    {
        Driver driver;
        openServe(driver);
        const StoredModel lost{
            .id = newId<ModelId>(), .name = "Lost", .kind = PluginKind::Stories, .backend = "gone"};
        driver.window().page()->studio().document().commit(addition("Train", lost));
        driver.click("startServing");
        QVERIFY(driver.find("stopServing"));
        PLOTLOOM_VERIFY_CONTAINS(driver.find<QLabel>("banner")->text(), "needs the backend “gone”");
    }

    void theStudyLeadsOnToItsTable()
    {
        Driver driver;
        openServe(driver);
        driver.click("show-study:table-2");
        QVERIFY(driver.find("readyMade")->isVisible());
        PLOTLOOM_VERIFY_CONTAINS(driver.find<QComboBox>("readyMade")->currentText(), "Table 2");
    }

    void aTakenPortIsReportedAndIsFreeOnceItsProjectCloses()
    {
        auto first = std::make_unique<Driver>();
        openServe(*first);
        first->click("startServing");
        const QString address = first->find<QLineEdit>("servedAddress")->text();
        Driver second;
        openServe(second, address.section(':', -1).toInt());
        second.click("startServing");
        PLOTLOOM_VERIFY_CONTAINS(second.banner(), "Another program is listening");
        first.reset();
        second.click("startServing");
        QCOMPARE(second.find<QLineEdit>("servedAddress")->text(), address);
        QCOMPARE(second.banner(), "");
    }
};

PLOTLOOM_TEST(ServeWorkspaceTest)

} // namespace plotloom::test

#include "serve_test.moc"
