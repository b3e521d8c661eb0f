#include "model/prose/passage_text.h"

#include "model/prose/phrasebook.h"
#include "model/prose/spans.h"

namespace plotloom::prose {
namespace {

/// The blank stretch between two words.
struct Gap {
    bool exists = false;
    bool isWrap = false;
    bool dividesWord = false;
    int lineEnds = 0;

    QStringView textAfter(QStringView before) const
    {
        if (!exists || before.isEmpty()) {
            return {};
        }
        if (isWrap) {
            const bool isHyphenated =
                before.size() > 1 && before.back() == '-' && before[before.size() - 2].isLetter();
            return isHyphenated || dividesWord ? u"" : u" ";
        }
        return lineEnds == 0 ? QStringView(u" ") : QStringView(u"\n\n").left(lineEnds);
    }
};

QString withoutFurniture(const Draft& draft, TextSpan span, const QList<TextSpan>& references)
{
    QString text = draft.text.mid(span.start, span.length);
    const TextSpan* piece = findOverlap(draft.furniture, span);
    const TextSpan* last = draft.furniture.constData() + draft.furniture.size();
    for (; piece && piece != last && piece->start < span.end(); ++piece) {
        if (!findOverlap(references, *piece)) {
            const qsizetype start = std::max(piece->start, span.start);
            overwrite(text, {start - span.start, std::min(piece->end(), span.end()) - start}, ' ');
        }
    }
    return text;
}

} // namespace

PassageText reflow(const Draft& draft, TextSpan span, const QList<TextSpan>& references)
{
    const QString source = withoutFurniture(draft, span, references);
    PassageText result{.mentions = QList<TextSpan>(references.size())};
    result.text.reserve(source.size());
    qsizetype reference = 0;
    Gap gap;
    for (qsizetype i = 0; i < source.size(); ++i) {
        const QChar c = source[i];
        const qsizetype offset = span.start + i;
        if (c.isSpace() || c.category() == QChar::Other_Control) {
            gap.dividesWord = gap.exists ? gap.dividesWord : draft.text[offset] == '-';
            gap.exists = true;
            gap.lineEnds += c == '\n' ? 1 : 0;
            gap.isWrap = gap.isWrap || (c == '\n' && std::ranges::binary_search(draft.wraps, offset));
            continue;
        }
        if (gap.exists) {
            result.text += std::exchange(gap, {}).textAfter(result.text);
        }
        while (reference < references.size() && references[reference].end() <= offset) {
            ++reference;
        }
        if (reference < references.size() && references[reference].start <= offset) {
            TextSpan& mention = result.mentions[reference];
            mention =
                between(mention.length == 0 ? result.text.size() : mention.start, result.text.size() + 1);
        }
        result.text += c;
    }
    return result;
}

bool readsAsEnding(QStringView text, const Phrasebook& phrasebook)
{
    constexpr qsizetype closingLength = 200;
    const QStringView closing = text.trimmed().right(closingLength);
    qsizetype start = 0;
    for (qsizetype i = 0; i <= closing.size(); ++i) {
        if (i < closing.size() && !QStringView(u".!?\n…").contains(closing[i])) {
            continue;
        }
        const QStringList words = Phrasebook::wordsOf(closing.sliced(start, i - start));
        start = i + 1;
        if (phrasebook.has(Phrasebook::List::Endings, words.join(' '))) {
            return true;
        }
        // Within a sentence a single word says too little, and "the end" is mostly that of a corridor.
        for (qsizetype first = 0; first + 1 < words.size(); ++first) {
            const qsizetype longest = std::min(qsizetype(4), words.size() - first);
            QString phrase = words[first];
            const bool isNounPhrase = phrasebook.has(Phrasebook::List::Articles, phrase);
            for (qsizetype next = 1; next < longest; ++next) {
                phrase += ' ' + words[first + next];
                if ((!isNounPhrase || first + next + 1 == words.size()) &&
                    phrasebook.has(Phrasebook::List::Endings, phrase)) {
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace plotloom::prose
