#include "model/story/tags.h"
#include "tests/support/prose.h"

namespace plotloom::test {
namespace {

/// Passage 1 of a book whose sections 2 to 60 lead on in a chain.
Passage passageSaying(const QString& text, const Settings& settings = {})
{
    QString book = "1\n" + text + "\n\n";
    for (int section = 2; section < 60; ++section) {
        book += QString("%1\nThe path goes on. Turn to %2.\n\n").arg(section).arg(section + 1);
    }
    return proseBook((book + "60\nThe End").toUtf8(), settings).passages.first();
}

QString targetsOf(const Passage& passage)
{
    QStringList targets;
    for (const Choice& choice : passage.choices) {
        targets += choice.target;
    }
    return targets.join(u" ");
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wording_data()
    {
        QTest::addColumn<QString>("targets");
        const QList<std::pair<const char*, const char*>> rows{
            {"Go to paragraph 17.", "17"},
            {"Return to 40, or turn to #11.", "40 11"},
            {"If you win, turn 26.", "26"},
            {"For the rest, see 4.", "4"},
            {"Will you go south (31), east (17) or west (56)?", "31 17 56"},
            {"Turn to 44 if you helped, or 23 if not.", "44 23"},
            {"Go on: 44 if you helped, or 23 if not.", "44 23"},
            {"Will you try:\nThe door        34\nThe window      45\nThe roof        52", "34 45 52"},
            {"Se entri vai al 21, altrimenti vai all'8 o raggiungi il 22.", "21 8 22"},
            {"Se il totale è superiore a 18 vai al para-\ngrafo 29.", "29"},
            {"Rendez-vous au 12, ou aller au numéro #06.", "12 6"},
            {"Si huyes, pasa al 41. Si no, ve a la página 9.", "41 9"},
            {"Weiter bei 28. Sonst lies bei 35 weiter.", "28 35"},
            {"Open the door -> 33", "33"},
            {"ORC SKILL 10 STAMINA 12\nLose 1 STAMINA in room 23. Turn to 2.", "2"},
            {"Take the Silver Dagger (4), as in the rules on page 25. Turn to 3.", "3"},
            {"On a roll of 1 to 3, turn to 30. On 4-6, turn to 31.", "30 31"},
            {"Reduce your STAMINA to 4. You return to 1947 at 10:30. Go back 20 feet and turn to 7.", "7"},
            {"You see the number 18. Note it. Turn to 9.", "9"}};
        for (const auto& [text, targets] : rows) {
            QTest::newRow(text) << QString(targets);
        }
    }

    void wording()
    {
        QFETCH(QString, targets);
        QCOMPARE(targetsOf(passageSaying(QTest::currentDataTag())), targets);
    }

    void aBooksOwnPhrasingIsLearned()
    {
        Random random(3);
        const Tale tale(40, random);
        for (const char* phrase :
             {"hasten along, fate awaits within %1", "siirry kohtaan %1", "take the stairs [%1]"}) {
            QCOMPARE(linkList(proseBook(tale.lines("%1", phrase).join('\n').toUtf8())), tale.links());
        }
    }

    void theAuthorCanAddPhrases()
    {
        const QString text = "Consult leaf 14. Or turn to 2.";
        QCOMPARE(targetsOf(passageSaying(text)), "2");
        QCOMPARE(targetsOf(passageSaying(text, {{"phrases", "flee by, consult leaf"}})), "14 2");
        const Scratch scratch;
        QCOMPARE(targetsOf(passageSaying(
                     text, {{"phrase-file", scratch.write("own", "[verbs]\nconsult\n[nouns]\nleaf")}})),
                 "14 2");
        QCOMPARE(errorCode(importProse("1\nTurn to 2.\n2\nDone.",
                                       {{"phrase-file", scratch.write("bad", "[verds]")}})),
                 "bad-phrases");
    }

    void labelsComeFromTheSentence()
    {
        QCOMPARE(
            labelsOf(passageSaying(
                "It is dark. To light the lamp, turn to 5. Will you run (turn to 6) or hide (turn to 7)?")),
            QStringList({"To light the lamp", "Will you run", "Hide"}));
        QCOMPARE(labelsOf(passageSaying("Turn to 44 if you helped, or 23 if not.")),
                 QStringList({"If you helped", "If not"}));
        QCOMPARE(labelsOf(passageSaying("She waits. Will you speak? Turn to 50")),
                 QStringList("Will you speak?"));
        QCOMPARE(labelsOf(passageSaying("It is deep. Turn to 4 to swim or turn to 5 to climb.")),
                 QStringList({"To swim", "To climb"}));
        QCOMPARE(labelsOf(passageSaying("It is deep. Turn to 4 or, to climb, turn to 5.")),
                 QStringList({"Turn to 4", "To climb"}));
        QCOMPARE(labelsOf(passageSaying("Night falls. Turn to 16.")), QStringList("Turn to 16"));
    }

    void oneChoiceHasEveryMentionOfItsTarget()
    {
        const Passage passage = passageSaying("If you win,   turn to 12. If you lose, turn to\n012 too.");
        QCOMPARE(passage.choices.size(), 1);
        QStringList mentions;
        for (const TextSpan& mention : passage.choices[0].mentions) {
            mentions += passage.text.mid(mention.start, mention.length);
        }
        QCOMPARE(mentions, QStringList({"12", "012"}));
    }

    void aMissingSectionIsABrokenLink()
    {
        const ImportedBooks imported =
            must(importProse("1\nTurn to 2.\n\n2\nTurn to 3,\nor turn to 99.\n\n3\nDone."));
        const Choice broken = imported.books[0].passages[1].choices.value(1);
        QCOMPARE(broken.target, "99");
        QCOMPARE(broken.to, PassageId());
        QVERIFY(imported.draft->doubts().value(0).place.endsWith("book:6"));
    }

    void endingsAndSecretsAreTagged()
    {
        const ImportedBooks imported =
            must(importProse("1\nTurn to 2, turn to 3 or turn to 4.\n\n2\nYou are dead. Go back to 1.\n\n"
                             "3\nAt the end of the hall, add the numbers and turn "
                             "there.\n\n4\nHome.\n\nFIN\n\n5\nTurn to 4."));
        QStringList tags;
        for (const Passage& passage : imported.books[0].passages) {
            tags += passage.tags.join(' ');
        }
        QCOMPARE(tags, QStringList({"", endingTag, "", endingTag, pinnedTag}));
        QCOMPARE(imported.doubts.value(0).code, "secret-sections");
    }

    void wrappedLinesAreJoined()
    {
        QCOMPARE(passageSaying("The ferryman looks you over, and then he points to a well-\nworn bench. You "
                               "sit on it for an hour or more. The ferry-\n"
                               "man says nothing.\n\nTurn to 2.")
                     .text,
                 "The ferryman looks you over, and then he points to a well-worn bench. You sit on it for an "
                 "hour or more. The ferryman says nothing.\n\nTurn to 2.");
    }
};

PLOTLOOM_TEST(ReferencesTest)

} // namespace plotloom::test

#include "references_test.moc"
