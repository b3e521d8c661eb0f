#include "model/prose/numerals.h"

#include "model/prose/spans.h"
#include "model/story/number_words.h"

namespace plotloom::prose {
namespace {

constexpr qsizetype mostDigits = 6;

QChar at(QStringView text, qsizetype offset)
{
    return offset >= 0 && offset < text.size() ? text[offset] : QChar('\n');
}

bool isDigit(QChar c)
{
    return c >= '0' && c <= '9';
}

/// Where the letter of "H-12" or "H12" stands, or else `start`.
qsizetype seriesStart(QStringView text, qsizetype start)
{
    const qsizetype letter = at(text, start - 1) == '-' ? start - 2 : start - 1;
    return at(text, letter).isUpper() && !at(text, letter - 1).isLetterOrNumber() ? letter : start;
}

bool isPartOfQuantity(QStringView text, TextSpan span)
{
    const QChar before = at(text, span.start - 1);
    const QChar after = at(text, span.end());
    const QStringView joiners = u".,:/-–";
    return QStringView(u"+$£€×").contains(before) || QStringView(u"%+×°").contains(after) ||
           (joiners.contains(before) && isDigit(at(text, span.start - 2))) ||
           (joiners.contains(after) && isDigit(at(text, span.end() + 1)));
}

bool endsRow(QStringView text, TextSpan span)
{
    const qsizetype end = at(text, span.end()) == '.' ? span.end() + 1 : span.end();
    const QStringView rest = text.sliced(end).left(20);
    const QStringView before = text.first(span.start).right(200);
    const QStringView row = before.sliced(before.lastIndexOf('\n') + 1);
    const bool fillsCell = row.endsWith('\t') && rest.startsWith('\t');
    return (fillsCell || rest.left(rest.indexOf('\n')).trimmed().isEmpty()) && hasLetter(row) &&
           (row.endsWith(u"   ") || row.endsWith('\t') || row.trimmed().endsWith(u"..") ||
            (row.endsWith(' ') && QStringView(u"…?:|–—-").contains(row.trimmed().back())));
}

bool isBracketed(QStringView text, TextSpan span)
{
    const QStringView before = text.first(span.start).right(3).trimmed();
    const QStringView after = text.sliced(span.end()).left(3).trimmed();
    return !before.isEmpty() && !after.isEmpty() && QStringView(u"([{").contains(before.back()) &&
           QStringView(u")]}").contains(after.front());
}

std::optional<Numeral> numeralAt(QStringView text, TextSpan digits, const Phrasebook& phrasebook)
{
    const bool hasSuffix = at(text, digits.end()) >= 'a' && at(text, digits.end()) <= 'f' &&
                           !at(text, digits.end() + 1).isLetterOrNumber();
    const TextSpan span = between(seriesStart(text, digits.start), digits.end() + (hasSuffix ? 1 : 0));
    if (digits.length > mostDigits || isPartOfQuantity(text, span)) {
        return std::nullopt;
    }
    Numeral numeral{.span = span,
                    .number = {textAt(text, between(span.start, digits.start)).toString(),
                               textAt(text, digits).toInt(),
                               textAt(text, between(digits.end(), span.end())).toString()},
                    .lead = leadOf(text, span.start, phrasebook),
                    .sequel = sequelOf(text, span.end(), phrasebook),
                    .isBracketed = isBracketed(text, span),
                    .endsRow = endsRow(text, span)};
    numeral.followsUnit =
        numeral.lead.cue == Cue::None && phrasebook.has(Phrasebook::List::Units, numeral.lead.word);
    // "turn to12" has only lost a space, but "2d6" and "3rd" are words.
    const bool isGlued = at(text, span.start - 1).isLetter() || at(text, span.end()).isLetter();
    if (isGlued && (numeral.lead.cue != Cue::Phrase || at(text, span.end()).isLower())) {
        return std::nullopt;
    }
    // The verb may come last, as in "bei 289 weiter".
    if (numeral.sequel == Sequel::Verb && numeral.lead.cue == Cue::Preposition) {
        numeral.lead.cue = Cue::Likely;
    }
    return numeral;
}

bool followsNoun(const Numeral& numeral, const Phrasebook& phrasebook)
{
    return numeral.lead.word.size() > 2 && phrasebook.has(Phrasebook::List::Nouns, numeral.lead.word);
}

/// Most numbers in words are prose, so these are only the ones that are worded as references are.
QList<Numeral> findSpelledNumerals(QStringView text, const Phrasebook& phrasebook)
{
    constexpr qsizetype sameSentence = 60;
    QList<Numeral> numerals;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const bool startsWord = text[i].isLetter() && !at(text, i - 1).isLetter();
        const auto spelled = startsWord ? spelledNumberAt(text.sliced(i)) : std::nullopt;
        if (!spelled) {
            continue;
        }
        const Numeral numeral{.span = {i, spelled->length},
                              .number = {.value = spelled->value},
                              .lead = leadOf(text, i, phrasebook),
                              .sequel = sequelOf(text, i + spelled->length, phrasebook)};
        const bool continuesList = !numerals.isEmpty() && i - numerals.last().span.end() < sameSentence;
        if (numeral.lead.cue >= (continuesList ? Cue::Conjunction : Cue::Likely) &&
            numeral.sequel < (followsNoun(numeral, phrasebook) ? Sequel::Unit : Sequel::Word)) {
            numerals += numeral;
        }
        i += spelled->length;
    }
    return numerals;
}

QList<Numeral> findDigits(QStringView text, const Phrasebook& phrasebook)
{
    QList<Numeral> numerals;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const qsizetype start = i;
        while (i < text.size() && isDigit(text[i])) {
            ++i;
        }
        if (i == start) {
            continue;
        }
        if (auto numeral = numeralAt(text, between(start, i), phrasebook)) {
            numerals += std::move(*numeral);
        }
    }
    return numerals;
}

} // namespace

QList<Numeral> findNumerals(const QString& text, const Phrasebook& phrasebook)
{
    QList<Numeral> numerals = findDigits(text, phrasebook);
    QList<Numeral> spelled = findSpelledNumerals(text, phrasebook);
    // In a book that prints digits, "turn to page two" still counts, but "go back to the elf" does not.
    if (std::ranges::count_if(spelled, &Numeral::isPlainReference) * 2 <=
        std::ranges::count_if(numerals, &Numeral::isPlainReference)) {
        spelled.removeIf([&](const Numeral& numeral) {
            return !numeral.isPlainReference() || !followsNoun(numeral, phrasebook);
        });
    }
    numerals += spelled;
    std::ranges::inplace_merge(numerals, numerals.end() - spelled.size(), {},
                               [](const Numeral& numeral) { return numeral.span.start; });
    return numerals;
}

QList<Numeral> findPlainReferences(const QString& text)
{
    // Not all of the phrasebook's nouns: rules speak of "the number 6" and "chapter 2".
    static const QStringList nouns{"page", "section", "paragraph", "paragraphe", "seite", "abschnitt"};
    QList<Numeral> numerals = findNumerals(text, Phrasebook::builtIn());
    numerals.removeIf([](const Numeral& numeral) {
        return !numeral.isPlainReference() && !nouns.contains(numeral.lead.word);
    });
    return numerals;
}

} // namespace plotloom::prose
