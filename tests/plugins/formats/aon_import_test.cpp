#include "tests/plugins/formats/transfer.h"

namespace plotloom::test {
namespace {

QByteArray gamebook(const QString& declarations = {})
{
    return QString(R"(<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE gamebook SYSTEM "gamebook.dtd" [ <!ENTITY % links SYSTEM "links.mod"> %links; DECLARATIONS ]>
<gamebook xml:lang="en-UK"><meta><title>The Señor<ch.apos/>s Mill</title></meta>
<section class="frontmatter" id="rules"><meta><title>Rules</title></meta>
 <data><p>See <a href="&link.home;">us</a>. &inclusion.bio;</p></data></section>
<section class="numbered" id="numbered"><meta><title>Sections</title></meta><data>
 <section class="numbered" id="sect1"><meta><title>1</title></meta>
  <footnotes><footnote><p>Compare <a idref="sect4">4</a>.</p></footnote></footnotes>
  <data><p>A caf<ch.eacute/><ch.emdash/><quote>shut</quote>,
      it says.</p>
   <combat><enemy>Rat</enemy><enemy-attribute class="combatskill">9</enemy-attribute></combat>
   <choice idref="sect2">If you have 2 coins, <link-text>turn to 2</link-text>.</choice>
   <choice idref="sect3"><link-text>Turn to 3</link-text> if not.</choice></data></section>
 <section class="numbered" id="sect2"><meta><title>2</title></meta>
  <data><deadend>You stay for good.</deadend></data></section>
 <section class="numbered" id="sect3"><meta><title>3</title></meta>
  <data><puzzle idref="sect4">Count the <choose><when>linked</when><otherwise>sails</otherwise></choose>.</puzzle>
  </data></section>
 <section class="numbered" id="sect4"><meta><title>4</title></meta><data><p>Right.</p></data></section>
</data></section>
<section class="backmatter" id="errata"><meta><title>Errata</title></meta><data><p>None.</p></data></section>
</gamebook>)")
        .replace("DECLARATIONS", declarations)
        .toLatin1();
}

} // namespace

class AonImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sectionsBecomePassagesAndNotes()
    {
        const Book book = importedBook(gamebook());
        QCOMPARE(book.name, "The Señor’s Mill");
        QCOMPARE(linksOf(book), QStringList({"1>2", "1>3", "3>4"}));
        QCOMPARE(book.find(book.starts.first())->text,
                 "A café—‘shut’, it says.\n\nRat: COMBAT SKILL 9\n\nIf you have 2 coins, turn to 2.\n\n"
                 "Turn to 3 if not.\n\n† Compare 4.");
        QCOMPARE(passageNamed(book, "2").tags, QStringList{endingTag});
        QCOMPARE(book.notes,
                 QList<Note>({{"Rules", "See us. [inclusion.bio]"}, {"Errata", "None.", {"back-matter"}}}));
    }

    void aChoiceHasItsSentenceAndItsNumber()
    {
        const Passage first = importedBook(gamebook()).passages.constFirst();
        QCOMPARE(first.choices[0].label, "If you have 2 coins");
        QCOMPARE(first.choices[0].mentions, QList<TextSpan>({{first.text.indexOf("2."), 1}}));
        QCOMPARE(first.choices[1].label, "Turn to 3 if not.");
    }

    void aPuzzleIsASecretChoice()
    {
        const Book book = importedBook(gamebook());
        QCOMPARE(passageNamed(book, "3").text, "Count the sails.");
        QVERIFY(passageNamed(book, "3").choices.first().isSecret);
        QVERIFY(!passageNamed(book, "1").choices.first().isSecret);
    }

    void noEntityIsLoaded()
    {
        const Scratch scratch;
        const QString outside = scratch.write("bio.txt", "Outside words");
        const ImportedBooks imported =
            must(importBytes(gamebook("<!ENTITY inclusion.bio SYSTEM 'file://" + outside + "'>")));
        QCOMPARE(imported.books.first().notes.first().text, "See us. [inclusion.bio]");
        QCOMPARE(codesOf(imported.doubts), QStringList{"unread-entities"});
    }

    void faultsNameTheirLine()
    {
        QCOMPARE(errorCode(importBytes(gamebook().chopped(300))), "truncated-file");
        const auto mismatched = importBytes(gamebook().replace("</deadend>", "</p>"));
        QCOMPARE(errorCode(mismatched), "bad-xml");
        QVERIFY(mismatched.error().place.endsWith(":15"));
        QCOMPARE(errorCode(importBytes(gamebook().replace("<title>4", "<title>2"))), "passage-name");
        QCOMPARE(errorCode(importBytes("<gamebook><meta/></gamebook>")), "no-passages");
    }
};

PLOTLOOM_TEST(AonImportTest)

} // namespace plotloom::test

#include "aon_import_test.moc"
