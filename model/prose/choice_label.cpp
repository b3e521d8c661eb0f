#include "model/prose/choice_label.h"

#include "model/prose/spans.h"
#include "model/prose/wording.h"
#include "model/story/links.h"

namespace plotloom::prose {
namespace {

constexpr qsizetype longestLabel = 300;

bool endsSentence(QStringView text, qsizetype at)
{
    if (text[at] == '\n') {
        return true;
    }
    return QStringView(u".!?…").contains(text[at]) && (at + 1 == text.size() || text[at + 1].isSpace());
}

qsizetype sentenceStart(QStringView text, qsizetype from, qsizetype limit)
{
    const qsizetype farthest = std::max(limit, from - longestLabel);
    qsizetype start = from;
    while (start > farthest && !endsSentence(text, start - 1)) {
        --start;
    }
    const bool isCut = start == farthest && farthest > limit;
    while (isCut && start < from && !text[start].isSpace()) {
        ++start;
    }
    return start;
}

qsizetype sentenceEnd(QStringView text, qsizetype from, qsizetype limit)
{
    qsizetype end = from;
    while (end < std::min(limit, from + longestLabel) && !endsSentence(text, end)) {
        ++end;
    }
    return end;
}

/// Without the punctuation and the "or" that join it to its neighbours.
QString bare(QStringView words, const Phrasebook& phrasebook)
{
    const auto isJoint = [](QChar c) { return c.isSpace() || QStringView(u",;:.…-–—•*|").contains(c); };
    const auto isConjunction = [&](QStringView word) {
        return phrasebook.has(Phrasebook::List::Conjunctions, word.toString().toLower().remove(','));
    };
    while (!words.isEmpty()) {
        const qsizetype firstSpace = words.indexOf(' ');
        const QStringView first = firstSpace < 0 ? words : words.first(firstSpace);
        const QStringView last = words.sliced(words.lastIndexOf(' ') + 1);
        if (isJoint(words.front()) || QStringView(u")]?!").contains(words.front())) {
            words = words.sliced(1);
        } else if (isJoint(words.back()) || QStringView(u"([#§").contains(words.back())) {
            words.chop(1);
        } else if (firstSpace >= 0 && isConjunction(last)) {
            words.chop(last.size());
        } else if (first.size() <= 6 && isConjunction(first)) {
            words = words.sliced(first.size());
        } else {
            break;
        }
    }
    QString label = hasLetter(words) || words.size() > 2 ? words.toString().simplified() : QString();
    return label.isEmpty() ? label : label.replace(0, 1, label.front().toUpper());
}

/// The question or the row of a table that stands before a sentence such as "Turn to 50".
QString promptBefore(QStringView text, qsizetype start, qsizetype limit, const Phrasebook& phrasebook)
{
    const QStringView before = text.sliced(limit, start - limit).trimmed();
    if (!before.endsWith('?') && !before.endsWith(u'…') && !before.endsWith(u"...")) {
        return {};
    }
    qsizetype end = before.size();
    while (end > 0 && QStringView(u"?….! ").contains(before[end - 1])) {
        --end;
    }
    return bare(before.sliced(sentenceStart(before, end, 0)), phrasebook);
}

/// Whether the sentence opens with a reference, as in "Turn to 4 to swim or to 5 to climb". Then the words
/// between two references belong to the earlier.
bool labelsFollow(const PassageText& passage, qsizetype reference, const Phrasebook& phrasebook)
{
    constexpr qsizetype mostInASentence = 12;
    const QStringView text = passage.text;
    for (qsizetype i = reference; i >= std::max(qsizetype(0), reference - mostInASentence); --i) {
        const qsizetype previous = i > 0 ? passage.mentions[i - 1].end() : 0;
        const qsizetype leadStart =
            std::max(previous, leadOf(text, passage.mentions[i].start, phrasebook).start);
        const qsizetype start = sentenceStart(text, leadStart, previous);
        if (i == 0 || start > previous) {
            return i < reference && bare(textAt(text, between(start, leadStart)), phrasebook).isEmpty();
        }
    }
    return false;
}

/// Whether the words between two references lead up to the second, as in "Turn to 4 or try the door at 5".
bool opensNextOffer(QStringView words, const Phrasebook& phrasebook)
{
    const QStringList list = Phrasebook::wordsOf(words);
    const auto isConjunction = [&](const QString& word) {
        return phrasebook.has(Phrasebook::List::Conjunctions, word);
    };
    return !list.isEmpty() && isConjunction(list.first()) && !isConjunction(list.last());
}

} // namespace

QString choiceLabel(const PassageText& passage, qsizetype reference, const QString& target,
                    const Phrasebook& phrasebook)
{
    const QStringView text = passage.text;
    const TextSpan mention = passage.mentions[reference];
    const QStringView own = textAt(text, mention);
    const bool isLast = reference + 1 == passage.mentions.size();
    const qsizetype previous = reference > 0 ? passage.mentions[reference - 1].end() : 0;
    const bool isNumber = target.toInt() > 0 && namesTarget(own, target);
    if (mention.length == 0 ||
        (!isNumber && std::ranges::count_if(own, [](QChar c) { return c.isLetter(); }) > 1)) {
        return own.toString().simplified();
    }
    const qsizetype leadStart = std::max(previous, leadOf(text, mention.start, phrasebook).start);
    const qsizetype start = sentenceStart(text, leadStart, previous);
    const qsizetype next =
        isLast ? text.size() : leadOf(text, passage.mentions[reference + 1].start, phrasebook).start;
    const qsizetype end = sentenceEnd(text, mention.end(), next);

    const QString before = bare(textAt(text, between(start, leadStart)), phrasebook);
    const QStringView following = textAt(text, between(mention.end(), end));
    const QString after = !isLast && end == next && opensNextOffer(following, phrasebook)
                              ? QString()
                              : bare(following, phrasebook);
    const bool isConditionAfter = sequelOf(text, mention.end(), phrasebook) == Sequel::Condition;
    if (!after.isEmpty() && (isConditionAfter || labelsFollow(passage, reference, phrasebook))) {
        return after;
    }
    const QString prompt = promptBefore(text, start, previous, phrasebook);
    // "If so" means nothing without its question.
    if (!prompt.isEmpty() && before.count(' ') < 2) {
        return (prompt + ' ' + before).trimmed();
    }
    if (!before.isEmpty() || !after.isEmpty()) {
        return before.isEmpty() ? after : before;
    }
    const QString sentence = bare(textAt(text, between(start, mention.end())), phrasebook);
    return sentence.isEmpty() ? own.toString() : sentence;
}

} // namespace plotloom::prose
