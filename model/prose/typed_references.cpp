#include "model/prose/typed_references.h"

#include "model/prose/choice_label.h"
#include "model/prose/phrasebook.h"
#include "model/story/editing.h"
#include "model/story/links.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

/// A phrase, or a verb and a preposition, which an article and a noun may follow: "go to the paragraph".
bool sendsReaderOn(QStringList words)
{
    using List = Phrasebook::List;
    const auto take = [&](List list) {
        const bool isThere = !words.isEmpty() && Phrasebook::builtIn().has(list, words.last());
        words.resize(words.size() - (isThere ? 1 : 0));
        return isThere;
    };
    take(List::Nouns);
    take(List::Articles);
    // French has a pronoun between: "rendez-vous au".
    return take(List::Phrases) ||
           (take(List::Prepositions) &&
            (take(List::Verbs) ||
             (words.size() > 1 && Phrasebook::builtIn().has(List::Verbs, words[words.size() - 2]))));
}

bool isSpokenFor(const Passage& passage, TextSpan number)
{
    const auto overlaps = [&](TextSpan other) {
        return other.start < number.end() && number.start < other.end();
    };
    return std::ranges::any_of(findLinks(passage.text), overlaps, &Link::whole) ||
           std::ranges::any_of(passage.choices, [&](const Choice& choice) {
               return std::ranges::any_of(choice.mentions, overlaps);
           });
}

} // namespace

Passage withTypedReferences(const Book& book, Passage passage, TextSpan typed)
{
    static const QRegularExpression numbers(R"(([\p{L}\h'’#-]{1,40})([0-9]{1,6})(?![0-9]))");
    if (passage.name.toUInt() == 0) {
        return passage;
    }
    for (const QRegularExpressionMatch& match : numbers.globalMatch(passage.text)) {
        const TextSpan number{match.capturedStart(2), match.capturedLength(2)};
        const bool isNew = number.start >= typed.start && number.start < typed.end();
        if (isNew && sendsReaderOn(Phrasebook::wordsOf(match.capturedView(1))) &&
            !isSpokenFor(passage, number)) {
            const QString target = QString::number(match.capturedView(2).toUInt());
            const QString label =
                prose::choiceLabel({passage.text, {number}}, 0, target, Phrasebook::builtIn());
            addProseChoice(passage, {target, label, {number}, book.idsByName().value(target)});
        }
    }
    return passage;
}

} // namespace plotloom
