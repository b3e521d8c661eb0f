#include "app/studio/manual_text.h"
#include "app/studio/project_page.h"
#include "app/studio/workspaces.h"
#include "tests/app/studio/driver.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>

namespace plotloom::test {
namespace {

bool leadsSomewhere(const QUrl& link)
{
    static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
    if (!QFile::exists(link.toLocalFile())) {
        return false;
    }
    QStringList anchors{""};
    for (const auto& match : heading.globalMatch(QString(contentsOfFile(link.toLocalFile())))) {
        anchors += ManualText::anchorOf(match.captured(1));
    }
    return anchors.contains(link.fragment());
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLinkLeadsSomewhereAndEveryPageIsListed()
    {
        const QRegularExpression link(R"(\]\(([^):\s]+)\))");
        const QRegularExpression code("```.*?```|`[^`]*`", QRegularExpression::DotMatchesEverythingOption);
        const QString readme = sourceFolder() + "/README.md";
        int links = 0;
        const QFileInfoList pages =
            QDir(sourceFolder() + "/docs").entryInfoList({"*.md"}) + QFileInfoList{QFileInfo(readme)};
        for (const QFileInfo& page : pages) {
            QVERIFY2(page.filePath() == readme ||
                         contentsOfFile(readme).contains("](docs/" + page.fileName().toUtf8() + ") |"),
                     qPrintable(page.fileName()));
            for (const auto& match :
                 link.globalMatch(QString(contentsOfFile(page.filePath())).remove(code))) {
                QVERIFY2(leadsSomewhere(QUrl::fromLocalFile(page.filePath()).resolved(match.captured(1))),
                         qPrintable(page.fileName() + ": " + match.captured(1)));
                ++links;
            }
        }
        QCOMPARE_GT(links, 100);
    }

    void helpOpensAtThePageInView()
    {
        Driver studio;
        studio.open(exampleProject());
        QMap<QString, QString> headings;
        for (const WorkspaceEntry& entry : workspaces()) {
            for (const QString& view : entry.views) {
                studio.window().page()->showWorkspace(view);
                studio.press(QKeySequence::HelpContents);
                auto* text = studio.find<QTextBrowser>("manualText");
                QVERIFY2(leadsSomewhere(text->source()), qPrintable(view));
                headings[view] = text->cursorForPosition({30, 25}).block().text();
                QTest::keyClick(text, Qt::Key_Escape);
                QVERIFY(!text->isVisible());
                studio.activate();
            }
        }
        QCOMPARE(headings["story"], "Writing");
        QCOMPARE(headings["data"], "Players");
        QCOMPARE(headings["factors"], "Player types");
        QCOMPARE(headings["domain"], "Domains");
    }

    void aTutorialOpensFromTheWelcomePageAndASearchFindsAnotherPage()
    {
        Driver studio;
        studio.click("read:tutorial-designer.md");
        auto* text = studio.find<QTextBrowser>("manualText");
        QVERIFY(leadsSomewhere(text->source()));
        QCOMPARE(text->source().fileName(), "tutorial-designer.md");
        QCOMPARE(studio.find<QListWidget>("manualPages")->currentRow(), 3);
        QTest::keyClicks(studio.find<QLineEdit>("manualSearch"), "godot and unity");
        QCOMPARE(text->source().fileName(), "serving.md");
        QCOMPARE(text->textCursor().selectedText(), "Godot and Unity");
        QVERIFY(studio.find<QListWidget>("manualPages")->item(0)->isHidden());
        studio.click("manualBack");
        QVERIFY(text->source().fileName() != "serving.md");
    }
};

PLOTLOOM_TEST(ManualTest)

} // namespace plotloom::test

#include "manual_test.moc"
