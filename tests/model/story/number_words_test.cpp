#include "model/story/number_words.h"
#include "tests/support/test.h"

namespace plotloom::test {

class NumberWordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbersAreReadInFiveLanguages()
    {
        const QMap<int, QString> spellings{
            {1, "One,un,eins,uno"},
            {17, "seventeen,dix-sept,siebzehn,diciassette,diecisiete"},
            {21, "twenty-one,TWENTY ONE,twenty-\none,vingt et un,einundzwanzig,ventuno,veintiuno"},
            {23, "vingt-trois,dreiundzwanzig,ventitré,veintitrés"},
            {38, "thirty-eight,trente-huit,achtunddreißig,trentotto,treinta y ocho"},
            {71, "seventy-one,soixante et onze,einundsiebzig,settantuno"},
            {99, "ninety-nine,quatre-vingt-dix-neuf,neunundneunzig,novantanove,noventa y nueve"},
            {108, "one hundred and eight,cent huit,hundertacht,centotto,ciento ocho"},
            {280, "two hundred eighty,deux cent quatre-vingts,zweihundertachtzig,duecentottanta,doscientos "
                  "ochenta"},
            {342, "three hundred and forty-two,dreihundertzweiundvierzig,trecentoquarantadue"},
            {1500, "one thousand five hundred,mille cinq cents,mil quinientos"}};
        for (const auto& [value, list] : spellings.asKeyValueRange()) {
            for (const QString& words : list.split(',')) {
                const SpelledNumber number =
                    spelledNumberAt(QString(words + " and go")).value_or(SpelledNumber());
                QVERIFY2(number.value == value && number.length == words.size(), qUtf8Printable(words));
            }
        }
    }

    void otherWordsAreNot()
    {
        for (const QString words : {"", "and one", "tent", "often", "Trent", "sixth", "under", "century"}) {
            QVERIFY2(!spelledNumberAt(words), qUtf8Printable(words));
        }
        for (const QString words : {"two three", "two and twenty", "two\n\nhundred"}) {
            QCOMPARE(spelledNumberAt(words).value_or(SpelledNumber()).value, 2);
        }
    }
};

PLOTLOOM_TEST(NumberWordsTest)

} // namespace plotloom::test

#include "number_words_test.moc"
