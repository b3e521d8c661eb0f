#include "model/drama/told_text.h"

#include "model/core/name_table.h"
#include "model/story/links.h"
#include "model/story/rules.h"
#include "model/story/shown_text.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

/// The sentence around a mention, within its line.
TextSpan sentenceAround(const QString& text, TextSpan mention)
{
    // A full stop before a number belongs to an abbreviation, as in "p. 12".
    static const QRegularExpression boundary(R"(\n|[.!?…。]+["”“’‘»«)*_]*(?:[ \t]+(?![\d \t])|(?=\n)|$))");
    qsizetype start = mention.start == 0 ? 0 : text.lastIndexOf('\n', mention.start - 1) + 1;
    for (const auto& match : boundary.globalMatch(text, start)) {
        if (match.capturedStart() >= mention.end()) {
            return {start, (match.captured() == "\n" ? match.capturedStart() : match.capturedEnd()) - start};
        }
        start = match.capturedEnd() <= mention.start ? match.capturedEnd() : start;
    }
    return {start, text.size() - start};
}

/// With the start of its line, if that only names a choice, as in "Third lever … Turn to 9."
TextSpan withItsLabel(const Passage& passage, TextSpan sentence)
{
    static const QRegularExpression leader(R"([\s.…]+$)");
    const qsizetype line = passage.text.left(sentence.start).lastIndexOf('\n') + 1;
    const QString before = passage.text.sliced(line, sentence.start - line).remove(leader);
    const bool isLabel =
        passage.choices.size() > 1 && std::ranges::count(passage.choices, before, &Choice::label) > 0;
    return isLabel ? TextSpan{line, sentence.end() - line} : sentence;
}

/// What stays of the sentence that holds a passage's only way on: "You fall, turn to 9." tells of a fall.
QString narrationIn(const QString& beforeMention)
{
    static const QRegularExpression lastClause(R"(\s*(?:[,;:(—–]|\s-\s)[^,;:(—–]*$)");
    static const QRegularExpression bareCondition("^(?:If|Wenn|Falls|Si) [^,;:]*$");
    constexpr int leastWords = 3;
    const QString narration = beforeMention.left(std::max<qsizetype>(0, beforeMention.indexOf(lastClause)));
    return narration.count(' ') + 1 >= leastWords && !narration.contains(bareCondition) ? narration + ". "
                                                                                        : QString();
}

} // namespace

QString toldProse(const Book& book, const Passage& passage)
{
    QList<TextSpan> mentions;
    for (const Choice& choice : passage.choices) {
        std::ranges::copy_if(choice.mentions, std::back_inserter(mentions), [&](TextSpan mention) {
            return namesTarget(passage.text.mid(mention.start, mention.length), choice.target);
        });
    }
    if (mentions.isEmpty()) {
        return shownText(passage, markupOf(book)).prose();
    }
    std::ranges::sort(mentions, {}, &TextSpan::start);
    QString text;
    qsizetype done = 0;
    for (const TextSpan& mention : std::as_const(mentions)) {
        const TextSpan sentence = withItsLabel(passage, sentenceAround(passage.text, mention));
        if (sentence.start >= done) {
            text += passage.text.sliced(done, sentence.start - done);
            text += passage.choices.size() == 1
                        ? narrationIn(passage.text.sliced(sentence.start, mention.start - sentence.start))
                        : QString();
        }
        done = std::max(done, sentence.end());
    }
    return shownText({.text = text + passage.text.sliced(done)}, markupOf(book)).prose();
}

bool onlyNamesTarget(const QString& label, const QString& target)
{
    static const QRegularExpression pageTurn(R"(^(?:[\pL'’-]+ ){0,3}(\d+)\.?$)");
    const QString number = pageTurn.match(label).captured(1);
    return label == target || (!number.isEmpty() && namesTarget(number, target));
}

QStringList labelsOfChoices(const Book& book, const QList<PassageId>& path)
{
    const Rules rules(book);
    PlayState state = rules.initial();
    QStringList labels;
    for (int from = noIndex; const PassageId passage : path) {
        QString label;
        const QList<Choice> choices = from == noIndex ? QList<Choice>() : book.passages[from].choices;
        for (int index = 0; index < choices.size() && label.isEmpty(); ++index) {
            label = choices[index].to == passage && rules.isOpen(state, from, index) ? choices[index].label
                                                                                     : QString();
        }
        labels += label.isEmpty() ? book.nameOf(passage) : label;
        from = book.indexOf(passage);
        rules.enter(state, from);
    }
    return labels;
}

QString labelOfChoice(const Book& book, const QList<PassageId>& soFar, PassageId next)
{
    return labelsOfChoices(book, soFar + QList{next}).constLast();
}

} // namespace plotloom
