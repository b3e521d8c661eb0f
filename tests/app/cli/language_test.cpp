#include "app/server/routes.h"
#include "model/project/file/project_file.h"
#include "tests/app/cli/command_run.h"
#include "tests/support/language.h"

#include <QJsonObject>
#include <QXmlStreamReader>

namespace plotloom::test {
namespace {

/// What a program relies on: all but the sentences that are there for people.
QJsonValue withoutProse(const QJsonValue& value)
{
    static const QStringList prose{"message",     "remedy", "help", "label",
                                   "description", "title",  "why",  "note"};
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray()) {
            items += withoutProse(item);
        }
        return items;
    }
    QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        *entry = prose.contains(entry.key()) ? QJsonValue() : withoutProse(*entry);
    }
    return value.isObject() ? object : value;
}

QStringList placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder("%L?(\\d+|n)");
    QStringList found;
    for (const auto& match : placeholder.globalMatch(text)) {
        found += match.captured();
    }
    found.removeDuplicates();
    found.sort();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTextIsTranslatedWithItsPlaceholders()
    {
        QCOMPARE(builtInLanguages(), QStringList({"de", "en", "fr"}));
        for (const QString language : {"de", "fr"}) {
            QXmlStreamReader file(
                contentsOfFile(sourceFolder() + "/translations/plotloom_" + language + ".ts"));
            QString source;
            bool isPlural = false;
            int checked = 0;
            while (file.readNext() != QXmlStreamReader::EndDocument && !file.hasError()) {
                const QString tag = file.isStartElement() ? file.name().toString() : QString();
                if (tag == "message") {
                    isPlural = file.attributes().hasAttribute("numerus");
                } else if (tag == "name") {
                    // lupdate makes up another context when it loses track of the namespaces.
                    QCOMPARE(file.readElementText(), "Plotloom");
                } else if (tag == "source") {
                    source = file.readElementText();
                } else if (tag == (isPlural ? "numerusform" : "translation")) {
                    const QString text = file.readElementText();
                    QVERIFY2(!text.isEmpty() && placeholdersOf(text) == placeholdersOf(source),
                             qUtf8Printable(language + ": " + source));
                    ++checked;
                }
            }
            QVERIFY(!file.hasError());
            QCOMPARE_GT(checked, 2000);
        }
    }

    void pluralsAndNumbersFollowTheLanguage()
    {
        const auto ratings = [](int count) { return Tr::tr("%Ln rating(s)", nullptr, count); };
        {
            const Language german("de_AT");
            QCOMPARE(ratings(0), "0 Bewertungen");
            QCOMPARE(ratings(1), "1 Bewertung");
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        }
        {
            const Language french("fr");
            QCOMPARE(ratings(0), "0 note");
            QCOMPARE(ratings(12'000), "12\u202f000 notes");
            QCOMPARE(server::readerWords()["language"], "fr");
        }
        const Language untranslated("it");
        QCOMPARE(ratings(12'000), "12.000 ratings");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }

    void helpPluginsAndErrorsAreTranslated()
    {
        const auto said = [] {
            return runCommand({"train", "--help"}).lines() +
                   runCommand({"train", "p", "attic"}).err.split('\n', Qt::SkipEmptyParts) +
                   QStringList{
                       runCommand({"info", "/no/such.plotloom"}).err,
                       Registry(Registry::installedFolder()).plugins(PluginKind::Stories).constFirst().help};
        };
        const QStringList english = said();
        const Language german("de");
        QCOMPARE_GT(english.size(), 10);
        for (const QString& line : said()) {
            // A flag that is too long for its column has a line to itself.
            QVERIFY2(!english.contains(line) || line.startsWith("  -"), qUtf8Printable(line));
        }
    }

    void aWrongCallSaysWhatToDo_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("fault");
        QTest::newRow("command") << "trian" << "not understood here: trian\nGive one of: new, ";
        QTest::newRow("group") << "labels" << "Give one of: import.\n“plotloom labels --help”";
        QTest::newRow("missing") << "train p" << "This is missing: KIND";
        QTest::newRow("choice") << "train p attic" << "KIND: Give one of: stories, skills.";
        QTest::newRow("flag") << "info p --jsn" << "not understood here: --jsn";
        QTest::newRow("twice") << "train p stories --name a --name b" << "Give “--name” once";
        QTest::newRow("no value") << "train p stories --name" << "Give “--name” once";
        QTest::newRow("value") << "info p --json=maybe" << "takes no value";
    }

    void aWrongCallSaysWhatToDo()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, fault);
        const CommandRun run = runCommand(call.split(' '));
        QCOMPARE(run.status, 2);
        PLOTLOOM_VERIFY_CONTAINS(run.err, fault);
    }

    void whatProgramsReadIsTheSameInEveryLanguage_data()
    {
        QTest::addColumn<QString>("call");
        for (const char* call :
             {"ratings export P", "plays export P", "curve export P", "domain export P",
              "factors export P stories --of items", "factors export P skills --of items",
              "export P --format json --book BOOK", "check P --json",
              "sweep P stories --backend nmf --vary regularisation=1.125,0.5 --repeats 2 --format csv",
              "story P --player tactician-1 --count 3 --json",
              "mission P --player learner-1 --curve dramatic-arc --json",
              "sweep P stories --backend nmf --vary rank=2,3 --repeats 2 --json"}) {
            QTest::newRow(call) << call;
        }
    }

    void whatProgramsReadIsTheSameInEveryLanguage()
    {
        QFETCH(const QString, call);
        const auto output = [&] {
            const Scratch scratch;
            must(createProjectFile(scratch.path("p"), exampleProject()));
            QStringList arguments = call.split(' ');
            std::ranges::replace(arguments, QString("P"), scratch.path("p"));
            std::ranges::replace(arguments, QString("BOOK"), exampleProject().books.first().name);
            const CommandRun run = succeed(arguments);
            if (call.endsWith("--format csv")) {
                // The header is for people, and the last column is a time.
                return run.lines().mid(1).replaceInStrings(QRegularExpression(",[^,]*$"), {});
            }
            return call.endsWith("--json")
                       ? QString(QJsonDocument(withoutProse(run.json()).toArray()).toJson()).split('\n')
                       : run.lines();
        };
        const QStringList english = output();
        QCOMPARE_GT(english.size(), 1);
        const Language german("de");
        QCOMPARE(output(), english);
    }
};

PLOTLOOM_TEST(LanguageTest)

} // namespace plotloom::test

#include "language_test.moc"
