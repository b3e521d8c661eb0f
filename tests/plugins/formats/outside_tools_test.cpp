#include "model/story/rules.h"
#include "tests/plugins/formats/transfer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

namespace plotloom::test {
namespace {

/// What the program printed on both channels. A failure fails the test.
QString runTool(const QString& program, const QStringList& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool finished = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    QString output = QString::fromUtf8(process.readAll());
    if (!finished || process.exitCode() != 0) {
        QTest::qFail(qUtf8Printable(program + " failed: " + output), __FILE__, __LINE__);
    }
    return output;
}

QString nodeTool(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../outside-tools/node_modules/.bin/" + name;
}

/// One book of many awkward passages, since each run of a program is slow.
Book largeAwkwardBook()
{
    Book book = mentioningBook();
    book.name = R"(Fish & "Chips" <b>)";
    for (Seed seed = 1; seed <= 25; ++seed) {
        Random random(seed);
        const Book part = awkwardBook(random);
        for (const Passage& passage : part.passages) {
            if (!book.idsByName().contains(passage.name)) {
                book.add(passage);
            }
        }
        book.notes += seed <= 5 ? part.notes : QList<Note>();
    }
    book.resolveChoices();
    return book;
}

Book twineBook()
{
    return importedBook(
        ":: StoryTitle\nFish & Chips\n"
        ":: StoryData\n{\"start\": \"Jo's\"}\n"
        ":: Café \\{1\\} [dark cold] {\"position\":\"10,20\"}\nA <b> & \"c\". [[Back->Jo's]]\n"
        ":: Jo's\n[[Café {1}]] (goto: \"Yard\")\n"
        ":: Yard\nThe end.\n"
        ":: Code [script]\nif (1 < 2) go();\n");
}

/// For each story, takes the choices of its route and prints all that were open at each step.
const QByteArray inkPlayer = R"(
const { Compiler } = require(process.argv[2]);
for (const { source, route } of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
    const story = new Compiler(source).Compile();
    for (const label of [...route, null]) {
        story.ContinueMaximally();
        const open = story.currentChoices.map(choice => choice.text);
        console.log(open.join(" "));
        if (!open.includes(label)) break;
        story.ChooseChoiceIndex(open.indexOf(label));
    }
})";

struct Playthrough {
    QStringList route;
    QStringList open; ///< The labels at each step.
};

Playthrough playAtRandom(const Book& book, Random& random)
{
    const Rules rules(book);
    PlayState state = rules.initial();
    Playthrough played;
    for (int node = book.indexOf(book.starts.first());;) {
        rules.enter(state, node);
        QList<Choice> open;
        QStringList labels;
        for (int index = 0; const Choice& choice : book.passages[node].choices) {
            if (rules.isOpen(state, node, index++)) {
                open += choice;
                labels += choice.label;
            }
        }
        played.open += labels.join(' ');
        // Only Plotloom holds counters within a limit.
        const bool isLarge = std::ranges::any_of(state, [](int value) { return std::abs(value) > 30; });
        if (open.isEmpty() || isLarge || played.route.size() == 20) {
            return played;
        }
        const Choice& taken = random.pick(open);
        played.route += taken.label;
        node = book.indexOf(taken.to);
    }
}

} // namespace

class NodeToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (!QFileInfo::exists(nodeTool("extwee")) || QStandardPaths::findExecutable("node").isEmpty()) {
            QSKIP("extwee and inkjs are not installed. ./dev test installs them where there is Node.js.");
        }
    }

    void extweeConvertsBetweenTweeAndTwine()
    {
        const Scratch scratch;
        const QString format = scratch.write(
            "format.js",
            "window.storyFormat({\"name\":\"Plain\",\"version\":\"1.0.0\",\"source\":\"{{STORY_DATA}}\"});");
        const QList<std::pair<QString, QStringList>> conversions{{"twee", {"-c", "-s", format}},
                                                                 {"twine", {"-d"}}};
        for (const Book& book : {twineBook(), mentioningBook(), exampleProject().books.first()}) {
            for (const auto& [from, arguments] : conversions) {
                const QString input = scratch.write("in", exported(book, from).bytes);
                const QString said = runTool(nodeTool("extwee"),
                                             arguments + QStringList{"-i", input, "-o", scratch.path("out")});
                // Debian's Node.js has an "ExperimentalWarning" of its own.
                QVERIFY2(!said.contains(QRegularExpression(R"(\bWarning)")), qUtf8Printable(said));
                const Book converted = importedBook(contentsOfFile(scratch.path("out")));
                QCOMPARE(converted.name, book.name);
                QCOMPARE(converted.passages.size(), book.passages.size());
                QCOMPARE(linksOf(converted), linksOf(book));
                QCOMPARE(converted.nameOf(converted.starts.first()), book.nameOf(book.starts.first()));
            }
        }
    }

    void inkCompilesAnAwkwardBook()
    {
        const Scratch scratch;
        const QString source = scratch.write("book.ink", exported(largeAwkwardBook(), "ink").bytes);
        QCOMPARE(runTool(nodeTool("inkjs-compiler"), {"-o", scratch.path("book.json"), source}).trimmed(),
                 "");
        PLOTLOOM_VERIFY_CONTAINS(contentsOfFile(scratch.path("book.json")), "^Pay the fare");
    }

    void inkOpensTheSameChoicesAsTheRules()
    {
        QJsonArray stories;
        QStringList expected;
        for (Seed seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            const Book book = withRandomState(randomBook(8, 0.5, true, random), random);
            QVERIFY(Rules(book).mistakes().isEmpty());
            const Playthrough played = playAtRandom(book, random);
            expected += played.open;
            stories += QJsonObject{{"source", QString::fromUtf8(exported(book, "ink").bytes)},
                                   {"route", QJsonArray::fromStringList(played.route)}};
        }
        QVERIFY(expected.size() > 200);
        const Scratch scratch;
        const QString played =
            runTool("node", {scratch.write("play.js", inkPlayer), nodeTool("../inkjs/dist/ink-full.js")},
                    QJsonDocument(stories).toJson());
        QCOMPARE(played.split('\n'), expected << "");
    }

    void inkShowsTextAsItWasWritten()
    {
        const QStringList lines{"* one /* two */ three // four",
                                "- {a|b} #tag <> c <- d -> e",
                                "=== f ===",
                                "VAR g = 1",
                                "TODO: h",
                                "~ i \\ [j]",
                                "+ k",
                                "(l) INCLUDE m"};
        Book book{.name = "Signs */"};
        book.starts +=
            book.add({.name = "else", .text = lines.join('\n'), .choices = {{"END", "[Go] -> {on}"}}});
        book.add({.name = "END", .text = "All done."});
        book.resolveChoices();
        const Scratch scratch;
        const QString source = scratch.write("book.ink", exported(book, "ink").bytes);
        const QString played =
            runTool(nodeTool("inkjs-compiler"), {"-p", "-o", scratch.path("book.json"), source}, "1\n");
        PLOTLOOM_VERIFY_CONTAINS(played, lines.join('\n'));
        PLOTLOOM_VERIFY_CONTAINS(played, "1: [Go] -> {on}");
        PLOTLOOM_VERIFY_CONTAINS(played, "All done.");
    }
};

class SystemToolsTest : public QObject {
    Q_OBJECT

    /// Debian's epubcheck is a jar, which only some systems can start by themselves.
    static inline const QString epubcheck = "/usr/share/java/epubcheck.jar";

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* program : {"java", "dot", "pdftotext"}) {
            if (QStandardPaths::findExecutable(program).isEmpty() || !QFileInfo::exists(epubcheck)) {
                QSKIP("epubcheck, graphviz or poppler-utils is not installed. ./dev test installs them.");
            }
        }
    }

    void epubcheckAcceptsAnAwkwardBook()
    {
        const Scratch scratch;
        const QString epub = scratch.write("book.epub", exported(largeAwkwardBook(), "epub").bytes);
        runTool("java", {"-jar", epubcheck, "--failonwarnings", epub});
    }

    void graphvizReadsEveryPassageAndLink()
    {
        const Book book = largeAwkwardBook();
        const QString plain = runTool("dot", {"-Tplain"}, exported(book, "dot").bytes);
        QCOMPARE(plain.count("\nnode "), book.passages.size());
        QCOMPARE(plain.count("\nedge "), linksOf(book).size());
        const QString svg = runTool("dot", {"-Tsvg"}, exported(sketchBook({"a\\n&lt;\""}), "dot").bytes);
        PLOTLOOM_VERIFY_CONTAINS(svg, ">a\\n&amp;lt;&quot;<");
    }

    void emphasisIsSetInItalicAndBold()
    {
        Book book = mentioningBook();
        book.passages.last().text = "A *soft* and **loud** bell.";
        const Scratch scratch;
        const QString pdf = scratch.write("book.pdf", exported(book, "pdf").bytes);
        PLOTLOOM_VERIFY_CONTAINS(runTool("pdftohtml", {"-xml", "-stdout", pdf}), "<i>soft</i>");
        PLOTLOOM_VERIFY_CONTAINS(runTool("pdftohtml", {"-xml", "-stdout", pdf}), "<b>loud</b>");
    }

    void popplerFindsEveryWordAndSection()
    {
        Book book = mentioningBook();
        const QString longText = QString("Water <b> & more. ").repeated(600).trimmed();
        book.passages.last().text = longText;
        const Scratch scratch;
        const QString pdf = scratch.write("book.pdf", exported(book, "pdf", {{"shuffle", false}}).bytes);
        QString text = runTool("pdftotext", {"-raw", pdf, "-"});
        QVERIFY(text.count('\f') > 2);
        QCOMPARE(text.remove("The Ford · 1–4").simplified(),
                 "The Ford 1 To wade, turn to 2. To wait, turn to 3. 2 You climb the bank (turn to 4). "
                 "3 A ferry comes. Pay the fare: turn to 4. 4 " +
                     longText);
        QCOMPARE(runTool("pdfinfo", {"-dests", pdf}).count("section-"), 4);
    }
};

PLOTLOOM_TEST(NodeToolsTest)
PLOTLOOM_TEST(SystemToolsTest)

} // namespace plotloom::test

#include "outside_tools_test.moc"
