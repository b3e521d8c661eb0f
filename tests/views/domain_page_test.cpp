#include "model/project/file/project_file.h"
#include "model/project/missions/domain_drafts.h"
#include "model/project/missions/domains.h"
#include "tests/views/missions_driver.h"
#include "views/missions/domain_editor.h"

#include <QMenu>
#include <QPushButton>
#include <QTextBlock>
#include <QTextEdit>

namespace plotloom::test {
namespace {

void typeAndPause(MissionsDriver& studio, const QString& text)
{
    studio.type(text);
    const auto* editor = studio.find<DomainEditor>("domainText");
    QTRY_VERIFY(domainTextToEdit(studio.project()) == editor->text());
    studio.settle();
}

} // namespace

class DomainPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anErrorIsShownInPlaceAndTheDraftKept()
    {
        MissionsDriver studio;
        studio.showPage("Domain");
        auto* editor = studio.find<DomainEditor>("domainText");
        QVERIFY(studio.find<QTextEdit>("sampleMission")->toPlainText().size() > 500);
        editor->setFocus();
        studio.press(QKeySequence::MoveToEndOfDocument);
        typeAndPause(studio, "evnts: 1");
        QCOMPARE(editor->extraSelections().size(), 1);
        QCOMPARE(editor->extraSelections().first().cursor.selectedText(), "evnts");
        studio.press(QKeySequence::MoveToStartOfDocument);
        studio.clickRow("domainFaults", 0);
        QCOMPARE(editor->textCursor().blockNumber(), editor->blockCount() - 1);
        QVERIFY(studio.project().domains == exampleProject().domains);
        QVERIFY(domainTextToEdit(studio.storedProject()) == editor->text());

        studio.press(QKeySequence::Undo);
        QVERIFY(studio.project() == exampleProject());
        QCOMPARE(editor->text(), exampleProject().domains.last().source);
    }

    void anotherProgramsDomainStandsAndTheTypingIsShelved_data()
    {
        QTest::addColumn<bool>("isSeenFirst");
        QTest::newRow("seen while typing") << true;
        QTest::newRow("seen on writing") << false;
    }

    void anotherProgramsDomainStandsAndTheTypingIsShelved()
    {
        QFETCH(const bool, isSeenFirst);
        MissionsDriver studio;
        studio.showPage("Domain");
        auto* editor = studio.find<DomainEditor>("domainText");
        const QString theirs = editor->text() + "# theirs\n";
        const Edit import = must(setDomain(studio.project(), theirs, {})).edit;
        Document& document = studio.window().page()->studio().document();
        editor->insertPlainText("# mine\n");
        if (isSeenFirst) {
            document.keep(import);
        } else {
            must(writeEdit(document.path(), import));
            Q_EMIT editor->undoPending();
        }
        const Project stored = studio.storedProject();
        QCOMPARE(must(domainText(stored)), theirs);
        QCOMPARE(editor->text(), theirs);
        PLOTLOOM_VERIFY_CONTAINS(textOfDraft(shelvedDomainDrafts(stored).value(0)), "# mine");
        PLOTLOOM_VERIFY_CONTAINS(studio.banner(), "Another program");
    }

    void theLastKeystrokeIsStoredWhenTheWindowCloses()
    {
        const Scratch scratch;
        must(createProjectFile(scratch.path("p.plotloom"), exampleProject()));
        {
            MissionsDriver studio{Project()};
            studio.window().openProject(scratch.path("p.plotloom"), "domain");
            studio.settle();
            QTest::keyClicks(studio.find("domainText"), "[[");
        }
        QVERIFY(domainTextToEdit(must(readProjectFile(scratch.path("p.plotloom"))))
                    .value_or("")
                    .startsWith("[["));
    }

    void aDomainIsStartedFromTheLogAndAddedTo()
    {
        Project project = exampleProject();
        project.domains.clear();
        MissionsDriver studio(project);
        studio.click("startDomain");
        QCOMPARE(must(domainOf(studio.project())).tasks.size(), 8);
        QVERIFY(!studio.mission().challenges().empty());

        studio.showPage("Domain");
        studio.find<QPushButton>("addToDomain")->menu()->actions().at(3)->trigger();
        typeAndPause(studio, "ferryman");
        QVERIFY(must(domainOf(studio.project())).entity("ferryman"));
        studio.clickRow("domainOutline", 0);
        QVERIFY(studio.find<DomainEditor>("domainText")->textCursor().block().text().startsWith("tasks:"));
        studio.click("exportDomain");
        studio.answer(studio.scratch().path("mine.yaml"));
        QCOMPARE(contentsOfFile(studio.scratch().path("mine.yaml")),
                 studio.project().domains.last().source.toUtf8());

        studio.showPage("Playtest");
        studio.click("runPlaytest");
        PLOTLOOM_VERIFY_CONTAINS(studio.label("playtestWho"), "from the skill model");
    }
};

PLOTLOOM_TEST(DomainPageTest)

} // namespace plotloom::test

#include "domain_page_test.moc"
