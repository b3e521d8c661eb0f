#include "model/story/links.h"
#include "model/story/shown_text.h"
#include "tests/support/test.h"

namespace plotloom::test {

class LinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsLinks_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) {
            QTest::newRow(text) << QString(text) << QString(expected);
        };
        row("[[Hall]] [[ Yard ]]", "Hall=Hall; Yard=Yard");
        row("[[a->b->Hall]] [[Hall<-a<-b]] [[a|b|Hall]]", "a->b=Hall; a<-b=Hall; a|b=Hall");
        row("[[Go|Hall][$lamp to 1]]", "Go=Hall");
        row("(if: $lit)[[[Go->Hall]]]", "Go=Hall");
        row("[[0,0],[0,1]] [[]] [[a\nb]] [[Web->https://example.org]]", "");
        row(R"(<<goto "Hall">> <<include 'Yard' "div">> <<display Roof>>)",
            "Hall=Hall; Yard=Yard; Roof=Roof");
        row(R"(<<link "Go" "Hall">><</link>> <<button [[Up|Roof]]>><</button>>)", "Go=Hall; Up=Roof");
        row(R"(<<link "Go">><<set $a to 1>><<goto "Hall">><</link>><<goto "Yard">>)", "Go=Hall; Yard=Yard");
        row(R"(<<choice "Hall" "Go">> [img[door.png][Yard]])", "Go=Hall; Yard=Yard");
        row(R"(<a class="x" data-passage="Tom &amp; Jo">Visit</a>)", "Visit=Tom & Jo");
        row(R"((go-to: "Hall") (GoTo:'Jo\'s') (display: "Roof"))", "Hall=Hall; Jo's=Jo's; Roof=Roof");
        row(R"((link-goto: "Go", "Hall") (link-goto: "Yard") (click-goto: ?a, "Roof"))",
            "Go=Hall; Yard=Yard; Roof=Roof");
        row(R"((link: "Go")[(set: $a to 1)(goto: "Hall")])", "Go=Hall");
        row("{embed passage: 'Hall'} {link to: 'Yard', label: 'Out'}", "Hall=Hall; Out=Yard");
        row(R"(<% story.show("Hall") %>)", "Hall=Hall");
        row(R"(<<goto $next>> <<goto "Room" + $n>> (goto: "Room" + $n) (link: "Hall")[x])", "");
    }

    void findsLinks()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QStringList found;
        for (const Choice& choice : choicesFromLinks(text)) {
            found += choice.label + '=' + choice.target;
        }
        QCOMPARE(found.join("; "), expected);
    }

    void showsProse_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << QString(text) << QString(expected);
        };
        row("links", "Take the [[stairs->Roof]].\n\n* [[Hall]]\n[[Yard]]", "Take the stairs.");
        row("SugarCube",
            "<<set $a to 2>>\n<<if $a > 1>>\n  It is <b>dark</b>.\n<</if>>\n/* why */<<goto \"Hall\">>\n"
            "<<script>>a = 1;<</script>><<linkreplace \"Look\">> closer<</linkreplace>>",
            "It is dark.\nLook closer");
        row("Harlowe",
            "(set: $a to (a: \":)\"))\n(if: $bag's length > 0)[A [key]<k| and a [[door->Hall]].]\\\n"
            "(else:)[Dust.]",
            "A key and a door.\nDust.");
        row("Chapbook", "lit: true\n--\n[if lit]\nA lamp burns.\n{embed passage: 'Hall'}\n{back link}",
            "A lamp burns.");
        row("Snowman", "<% if (s.lit) { %>A lamp burns.<% } %>", "A lamp burns.");
        row("loops and widgets", "(for: each _a, ...$bag)[A coin.]<<jingle 2>>", "A coin.");
        const char* const prose = "A rope (cost: 5 gold) [worn]. <<Vieni qui>>, she says. 1 <b> 2 /* 3 */";
        row("prose that resembles code", prose, prose);
        row("unclosed code", "(set: $a to 1)Wait <!-- and (if: $a", "Wait <!-- and (if: $a");
    }

    void showsProse()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(proseOf({.text = text}), expected);
    }

    void htmlIsCodeInAStoryWithAFormat()
    {
        const Book book{.metadata = {{"format", "Harlowe"}}};
        const ShownText shown = shownText({.text = "<i>Hush.</i><script>go()</script>"}, markupOf(book));
        QCOMPARE(shown.prose(), "Hush.");
        QVERIFY(shown.hadCode);
    }

    void writtenLinksLeadToTheirTarget()
    {
        for (const char* label : {"", "Hall", "a]] [[b", "a->b|c<-d", "two\nlines", "x][y"}) {
            const QList<Link> links = findLinks(linkMarkup(label, "Hall"));
            QCOMPARE(links.size(), 1);
            QCOMPARE(links.first().target, "Hall");
        }
    }
};

PLOTLOOM_TEST(LinksTest)

} // namespace plotloom::test

#include "links_test.moc"
