#include "model/mission/domain_outline.h"
#include "model/mission/domain_text.h"
#include "model/project/missions/domain_drafts.h"
#include "model/project/missions/domains.h"
#include "tests/support/skills.h"
#include "tests/support/test.h"

namespace plotloom::test {
namespace {

qsizetype entriesIn(const QString& text)
{
    qsizetype count = 0;
    for (const DomainSection& section : outlineOfDomain(text).value_or(QList<DomainSection>())) {
        count += section.entries.size();
    }
    return count;
}

const QString bareDomain =
    "name: drills\nperformance: [0, 1]\ntasks: [aim, run] # [as logged]\nlevels: easy\n"
    "challenges: {drill: {size: 1}}\n\n# The end.\n";

} // namespace

class DomainOutlineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPartCanBeAddedTwiceWithoutAnError()
    {
        QStringList texts{bareDomain, "name: x\nperformance: [0, 1]\ntasks:\n- aim\nlevels: "
                                      "[]\nchallenges:\n  drill:\n    size: 1\ngoal:"};
        for (const QString& name : builtInDomains()) {
            texts += must(readDomainFile(name));
        }
        for (QString text : texts) {
            for (int step = 0; step < 2 * domainPartTitles().size(); ++step) {
                const DomainAddition added = must(withDomainPart(text, DomainPart(step / 2)));
                const auto domain = parseDomain(added.text, "added");
                QVERIFY2(domain, qPrintable(domain ? QString() : domain.error().toText()));
                QCOMPARE(entriesIn(added.text), entriesIn(text) + 1);
                QCOMPARE(added.text.count('#'), text.count('#'));
                QVERIFY(DomainPart(step / 2) == DomainPart::Required ||
                        added.text.mid(added.start, added.length).startsWith("new-"));
                text = added.text;
            }
        }
    }

    void theOutlineSaysWhereThingsStand()
    {
        const DomainSection tasks = outlineOfDomain(bareDomain).value_or(QList<DomainSection>()).value(0);
        QVERIFY(tasks.entries == (QList<DomainEntry>{{"aim", 3, 9}, {"run", 3, 14}}));
        QVERIFY(!outlineOfDomain("tasks: [aim"));
        QCOMPARE(errorCode(withDomainPart("tasks: [aim", DomainPart::Task)), "bad-domain");
    }

    void brokenTextIsKeptBesideTheDomain()
    {
        Project project = spellProject();
        const Domain working = must(domainOf(project));
        domainEdit(project, "tasks: [aim").applyTo(project);
        QVERIFY(must(domainOf(project)) == working);
        QVERIFY(domainTextToEdit(project) == "tasks: [aim");

        Project mended = project;
        domainEdit(mended, bareDomain).applyTo(mended);
        QCOMPARE(must(domainOf(mended)).name, "drills");
        QVERIFY(mended.records.isEmpty());

        must(setDomain(project, bareDomain, "import")).edit.applyTo(project);
        QVERIFY(domainTextToEdit(project) == bareDomain);
        QCOMPARE(textOfDraft(shelvedDomainDrafts(project).value(0)), "tasks: [aim");
    }
};

PLOTLOOM_TEST(DomainOutlineTest)

} // namespace plotloom::test

#include "domain_outline_test.moc"
