#include "model/story/number_words.h"

#include <QHash>
#include <QStringList>

namespace plotloom {
namespace {

/// What numbers are made of, after each value. Those that end in a hyphen only occur before another.
const char* const vocabulary =
    "1 one un une ein eins uno, 2 two deux zwei due dos dós, 3 three trois drei tre tré tres trés, "
    "4 four quatre vier quattro cuatro, 5 five cinq fünf cinque cinco, 6 six sechs sei seis séis, "
    "7 seven sept sieben sette siete sete-, 8 eight huit acht otto ocho, 9 nine neuf neun nove nueve, "
    "10 ten dix zehn dieci diez, 11 eleven onze elf undici once, 12 twelve douze zwölf dodici doce, "
    "13 thirteen treize dreizehn tredici trece, 14 fourteen quatorze vierzehn quattordici catorce, "
    "15 fifteen quinze fünfzehn quindici quince, 16 sixteen seize sechzehn sedici, "
    "17 seventeen siebzehn diciassette, 18 eighteen achtzehn diciotto, 19 nineteen neunzehn diciannove, "
    "20 twenty vingt zwanzig venti vent- veinte veinti-, 30 thirty trente dreißig dreissig trenta trent- "
    "treinta, 40 forty quarante vierzig quaranta quarant- cuarenta, 50 fifty cinquante fünfzig cinquanta "
    "cinquant- cincuenta, 60 sixty soixante sechzig sessanta sessant- sesenta, 70 seventy septante siebzig "
    "settanta settant- setenta, 80 eighty quatre-vingt quatre-vingts achtzig ottanta ottant- ochenta, "
    "90 ninety nonante neunzig novanta novant- noventa, 100 hundred cent cents hundert cento cien ciento "
    "cientos, 500 quinientos, 1000 thousand mille tausend mil, 0 and- et- und- y-";

struct Part {
    QString letters;
    int value = 0; ///< 0 for a word that only joins two others.
    bool canEnd = true;
};

quint32 keyOf(QStringView text)
{
    return text.isEmpty() ? 0 : text.front().toLower().unicode();
}

/// By first letter.
const QHash<quint32, QList<Part>>& parts()
{
    static const auto all = [] {
        QHash<quint32, QList<Part>> read;
        for (const QString& entry : QString(vocabulary).split(", ")) {
            const QStringList words = entry.split(' ');
            for (const QString& word : words.sliced(1)) {
                const bool canEnd = !word.endsWith('-');
                read[keyOf(word)] += Part{canEnd ? word : word.chopped(1), words.first().toInt(), canEnd};
            }
        }
        return read;
    }();
    return all;
}

/// A number as far as it has been read.
struct Sum {
    int thousands = 0;
    int rest = 0;
    int room = 1000; ///< What is added next must be less.
    bool followsUnd = false;

    std::optional<Sum> with(const Part& part) const
    {
        const int value = part.value;
        if (value == 0) {
            return thousands + rest > 0 ? std::optional(Sum{thousands, rest, room, part.letters == "und"})
                                        : std::nullopt;
        }
        if (value == 1000 && thousands == 0) {
            return Sum{std::max(rest, 1) * 1000};
        }
        if (value == 100 && rest < 10) {
            return Sum{thousands, std::max(rest, 1) * 100, 100};
        }
        // German puts the units first.
        if (followsUnd && room == 0 && rest % 100 < 10 && value >= 20 && value < 100) {
            return Sum{thousands, rest + value, 0};
        }
        return value < room ? std::optional(Sum{thousands, rest + value, roomAfter(value)}) : std::nullopt;
    }

    static int roomAfter(int value)
    {
        // French counts on from sixty and eighty to nineteen.
        if (value == 60 || value == 80) {
            return 20;
        }
        return value >= 100 ? 100 : 10 * int(value % 10 == 0);
    }
};

/// Past the hyphen or the space between two words, even at the end of a line.
qsizetype nextWord(QStringView text, qsizetype at)
{
    at += text.sliced(at).startsWith('-') ? 1 : 0;
    return at + (at < text.size() && text[at].isSpace() ? 1 : 0);
}

void readOn(QStringView text, qsizetype at, const Sum& sum, SpelledNumber& longest)
{
    constexpr qsizetype longestNumber = 80;
    const QStringView rest = text.sliced(at);
    const auto found = parts().constFind(keyOf(rest));
    if (found == parts().constEnd() || at > longestNumber) {
        return;
    }
    for (const Part& part : *found) {
        const auto next = rest.startsWith(part.letters, Qt::CaseInsensitive) ? sum.with(part) : std::nullopt;
        if (!next) {
            continue;
        }
        const qsizetype end = at + part.letters.size();
        if (part.canEnd && end > longest.length && (end == text.size() || !text[end].isLetter())) {
            longest = {next->thousands + next->rest, end};
        }
        readOn(text, nextWord(text, end), *next, longest);
    }
}

} // namespace

std::optional<SpelledNumber> spelledNumberAt(QStringView text)
{
    SpelledNumber longest;
    readOn(text, 0, {}, longest);
    return longest.length > 0 ? std::optional(longest) : std::nullopt;
}

} // namespace plotloom
