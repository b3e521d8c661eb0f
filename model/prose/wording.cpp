#include "model/prose/wording.h"

namespace plotloom::prose {
namespace {

using List = Phrasebook::List;

constexpr qsizetype mostWords = 8;
constexpr qsizetype longestWord = 40;

/// The words of one clause, going backwards from a number.
struct Clause {
    QStringList words;
    QList<qsizetype> starts;
    bool followsNumber = false;
};

qsizetype wordStart(QStringView text, qsizetype end)
{
    qsizetype start = end;
    while (start > 0 && end - start < longestWord && text[start - 1].isLetter()) {
        --start;
    }
    return start;
}

/// In lower case, with its start. It may be divided over two lines, as in "para-graph".
std::pair<QString, qsizetype> wordBefore(QStringView text, qsizetype end, const Phrasebook& phrasebook)
{
    const qsizetype start = wordStart(text, end);
    const QString word = text.sliced(start, end - start).toString().toLower();
    const QStringView before = text.first(start).right(longestWord).trimmed();
    if (before.endsWith('-')) {
        const qsizetype hyphen = before.end() - text.begin() - 1;
        const qsizetype head = wordStart(text, hyphen);
        const QString whole = text.sliced(head, hyphen - head).toString().toLower() + word;
        if (phrasebook.has(List::Nouns, whole) || phrasebook.has(List::Verbs, whole)) {
            return {whole, head};
        }
    }
    return {word, start};
}

/// As in "par. 12".
bool isAbbreviationPoint(QStringView text, qsizetype point, qsizetype numberStart,
                         const Phrasebook& phrasebook)
{
    const qsizetype start = wordStart(text, point);
    return text[point] == '.' && numberStart - point <= 2 && text[point + 1] != '\n' && point - start <= 3 &&
           (start == 0 || text[start - 1].isSpace() || text[start - 1] == '(') &&
           phrasebook.has(List::Nouns, text.sliced(start, point - start).toString().toLower());
}

Clause clauseBefore(QStringView text, qsizetype numberStart, const Phrasebook& phrasebook)
{
    Clause clause;
    qsizetype end = numberStart;
    while (end > 0 && clause.words.size() < mostWords) {
        const QChar c = text[end - 1];
        if (c.isLetter()) {
            auto [word, start] = wordBefore(text, end, phrasebook);
            clause.words += word;
            clause.starts += start;
            end = start;
        } else if (c.isSpace() || QStringView(u"#§°*_'’‘‟`-").contains(c) ||
                   (clause.words.isEmpty() &&
                    (QStringView(u"([{<«\"“:").contains(c) ||
                     isAbbreviationPoint(text, end - 1, numberStart, phrasebook)))) {
            --end;
        } else {
            clause.followsNumber = c.isDigit();
            break;
        }
    }
    return clause;
}

std::optional<qsizetype> arrowBefore(QStringView text, qsizetype numberStart)
{
    const QStringView before = text.first(numberStart).right(4);
    for (const QStringView arrow : {u"->", u"=>", u">>", u"→", u"⇒", u"►", u"▶", u"➔", u"➜", u"➤", u"☞"}) {
        if (before.trimmed().endsWith(arrow)) {
            return numberStart - before.size() + before.lastIndexOf(arrow);
        }
    }
    return std::nullopt;
}

/// How many words from `first` on make a listed phrase, or 0.
qsizetype phraseLength(const QStringList& words, qsizetype first, const Phrasebook& phrasebook)
{
    QString phrase;
    qsizetype length = 0;
    for (qsizetype i = first; i < words.size(); ++i) {
        phrase = i == first ? words[i] : words[i] + ' ' + phrase;
        length = phrasebook.has(List::Phrases, phrase) ? i - first + 1 : length;
    }
    return length;
}

/// The cue of a clause whose word at `at` is a preposition, and the last word that belongs to it.
std::pair<Cue, qsizetype> cueOfPreposition(const Clause& clause, qsizetype at, bool hasNoun,
                                           const Phrasebook& phrasebook)
{
    const QStringList& words = clause.words;
    // A range, "1 to 3", or a new score, "your stamina to 4".
    if ((at + 1 == words.size() && clause.followsNumber && !hasNoun) ||
        phrasebook.has(List::Units, words.value(at + 1))) {
        return {Cue::None, at};
    }
    for (qsizetype verb = at + 1; verb < std::min(words.size(), at + 6); ++verb) {
        if (!phrasebook.has(List::Verbs, words[verb])) {
            continue;
        }
        if (verb > at + 2) {
            return {Cue::Likely, at};
        }
        return {Cue::Phrase, phrasebook.has(List::Verbs, words.value(verb + 1)) ? verb + 1 : verb};
    }
    return {hasNoun ? Cue::Likely : Cue::Preposition, at};
}

} // namespace

Lead leadOf(QStringView text, qsizetype numberStart, const Phrasebook& phrasebook)
{
    if (const auto arrow = arrowBefore(text, numberStart)) {
        return {Cue::Likely, "→", *arrow};
    }
    const Clause clause = clauseBefore(text, numberStart, phrasebook);
    const QStringList& words = clause.words;
    const auto lead = [&](Cue cue, qsizetype last) {
        return Lead{cue, words.value(0), cue == Cue::None ? numberStart : clause.starts[last]};
    };
    bool hasNoun = false;
    qsizetype at = 0;
    for (; at < words.size(); ++at) {
        if (const qsizetype length = phraseLength(words, at, phrasebook)) {
            return lead(Cue::Phrase, at + length - 1);
        }
        if (phrasebook.has(List::Nouns, words[at])) {
            hasNoun = hasNoun || words[at].size() > 2;
        } else if (!phrasebook.has(List::Articles, words[at])) {
            break;
        }
    }
    const QString word = words.value(at);
    if (phrasebook.has(List::Prepositions, word)) {
        const auto [cue, last] = cueOfPreposition(clause, at, hasNoun, phrasebook);
        return lead(cue, last);
    }
    // "See page 7" is an instruction, and "you see the number 7" is not.
    if (phrasebook.has(List::Verbs, word) && !(hasNoun && words[at - 1] == "the")) {
        return lead(Cue::Likely, at);
    }
    if (phrasebook.has(List::Conjunctions, word)) {
        return lead(Cue::Conjunction, at);
    }
    return lead(hasNoun ? Cue::Noun : Cue::None, at - 1);
}

Sequel sequelOf(QStringView text, qsizetype numberEnd, const Phrasebook& phrasebook)
{
    qsizetype start = numberEnd;
    bool isNewLine = false;
    while (start < text.size() && (text[start].isSpace() || text[start] == '*' || text[start] == '_')) {
        isNewLine = isNewLine || text[start] == '\n';
        ++start;
    }
    qsizetype end = start;
    while (end < text.size() && end - start < longestWord && text[end].isLetter()) {
        ++end;
    }
    if (end == start || (isNewLine && text[start].isUpper())) {
        return Sequel::Stop;
    }
    const QString word = text.sliced(start, end - start).toString().toLower();
    if (phrasebook.has(List::Units, word)) {
        return Sequel::Unit;
    }
    if (phrasebook.has(List::Conditions, word)) {
        return Sequel::Condition;
    }
    if (phrasebook.has(List::Conjunctions, word) || phrasebook.has(List::Prepositions, word)) {
        return Sequel::Joiner;
    }
    // A verb that goes on belongs to the next reference, as in "superiore a 18 vai al 29".
    const QStringView rest = text.sliced(end).left(longestWord).trimmed();
    const bool closesClause = rest.isEmpty() || !rest.front().isLetterOrNumber() || rest.front().isUpper();
    return closesClause && phrasebook.has(List::Verbs, word) ? Sequel::Verb : Sequel::Word;
}

} // namespace plotloom::prose
