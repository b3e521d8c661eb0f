#include "model/prose/lost_headings.h"

#include "model/prose/passage_text.h"
#include "model/prose/spans.h"

namespace plotloom::prose {
namespace {

constexpr int mostLostInARow = 6;
constexpr qsizetype longestOpening = 6000;
/// A choice names its section sooner than this, and narrative later.
constexpr qsizetype shortestNarrative = 80;

struct Break {
    TextSpan firstWord;
    qsizetype narrative = 0; ///< How far the text goes on before it names a section.
};

Mark lostHeading(TextSpan firstWord, const QString& name)
{
    return {.span = firstWord,
            .name = name,
            .doubt = Tr::tr("The heading %1 is missing, and its section seems to start here.").arg(name),
            .isUnprinted = true};
}

class Search {
public:
    Search(const QString& text, const QList<Numeral>& numerals, const Phrasebook& phrasebook)
        : m_text(text), m_numerals(numerals), m_phrasebook(phrasebook)
    {
        for (const Numeral& numeral : numerals) {
            if (numeral.isPlainReference()) {
                m_references += numeral.span;
                m_targets += numeral.number.name();
            }
        }
    }

    bool isTarget(const QString& name) const { return m_targets.contains(name); }

    /// The numbers between two that references name and that are not yet among `names`, which they join.
    QStringList lostBetween(int low, int high, QSet<QString>& names) const
    {
        QStringList lost;
        for (int number = low + 1; number < high; ++number) {
            if (const QString name = QString::number(number); isTarget(name) && !names.contains(name)) {
                lost += name;
                names += name;
            }
        }
        return lost;
    }

    /// Headings for `names`, which are in order, within one section's text.
    QList<Mark> find(TextSpan body, QStringList names) const
    {
        QList<Mark> marks;
        while (const Numeral* slipped = names.isEmpty() ? nullptr : slippedNumber(body, names.first())) {
            marks +=
                {.span = slipped->span,
                 .name = names.first(),
                 .doubt = Tr::tr("The heading %1 seems to have slipped into the text.").arg(names.first())};
            names.removeFirst();
            body = between(slipped->span.end(), body.end());
        }
        QList<Break> breaks = names.isEmpty() ? QList<Break>() : breaksIn(body);
        std::ranges::stable_sort(breaks, std::greater(), &Break::narrative);
        breaks = breaks.mid(0, names.size());
        std::ranges::sort(breaks, {}, [](const Break& found) { return found.firstWord.start; });
        for (qsizetype i = 0; i < breaks.size(); ++i) {
            marks += lostHeading(breaks[i].firstWord, names[i]);
        }
        return marks;
    }

    /// The first section cannot be told by the choice before it, so it is taken to start after the last
    /// line in capitals, or the last that leads to it, before the reference that closes it.
    QList<Mark> findFirst(qsizetype end) const
    {
        const QList<Line> lines = linesOf(m_text.first(end), {});
        if (lines.isEmpty() || !closesSection(lines.last().span)) {
            return {};
        }
        for (qsizetype i = lines.size() - 1; i > 0; --i) {
            const QString before = textAt(m_text, lines[i - 1].span).toString();
            const TextSpan* reference = findOverlap(m_references, lines[i - 1].span);
            if ((hasLetter(before) && before.isUpper()) ||
                (reference && textAt(m_text, *reference) == u"1")) {
                const QStringView line = textAt(m_text, lines[i].span);
                return {lostHeading({lines[i].span.start, line.left(line.indexOf(' ')).size()}, "1")};
            }
        }
        return {};
    }

private:
    const Numeral* slippedNumber(TextSpan body, const QString& name) const
    {
        const Numeral* end = m_numerals.constData() + m_numerals.size();
        for (const Numeral* numeral = findOverlap(m_numerals, body, &Numeral::span);
             numeral && numeral != end && numeral->span.end() < body.end(); ++numeral) {
            const QStringView after = m_text.sliced(numeral->span.end()).left(20);
            const auto* letter = std::ranges::find_if(after, [](QChar c) { return c.isLetter(); });
            if (numeral->number.name() == name && numeral->lead.word.isEmpty() && !numeral->isBracketed &&
                numeral->sequel != Sequel::Unit && letter != after.end() && letter->isUpper()) {
                return numeral;
            }
        }
        return nullptr;
    }

    bool closesSection(TextSpan line) const
    {
        constexpr qsizetype closingLength = 30;
        return findOverlap(m_references,
                           between(std::max(line.start, line.end() - closingLength), line.end())) ||
               readsAsEnding(textAt(m_text, line), m_phrasebook);
    }

    QList<Break> breaksIn(TextSpan body) const
    {
        const QStringView text = textAt(m_text, body);
        const QList<Line> lines = linesOf(text, {});
        QList<Break> breaks;
        for (qsizetype i = 1; i < lines.size(); ++i) {
            const TextSpan previous{body.start + lines[i - 1].span.start, lines[i - 1].span.length};
            const qsizetype start = body.start + lines[i].span.start;
            const QStringView line = textAt(text, lines[i].span);
            const QStringView firstWord = line.left(line.indexOf(' '));
            const QString word = Phrasebook::wordsOf(firstWord).value(0);
            const TextSpan* reference = findOverlap(m_references, between(start, body.end()));
            const qsizetype narrative = (reference ? reference->start : body.end()) - start;
            const bool offersChoice = m_phrasebook.has(Phrasebook::List::Conditions, word) ||
                                      m_phrasebook.has(Phrasebook::List::Conjunctions, word);
            const qsizetype worth =
                (offersChoice ? narrative / 8 : narrative) / (lines[i].blanksBefore > 0 ? 1 : 3);
            if (worth >= shortestNarrative && !word.isEmpty() && !line.front().isLower() &&
                closesSection(previous)) {
                breaks += {{start, firstWord.size()}, worth};
            }
        }
        return breaks;
    }

    QStringView m_text;
    const QList<Numeral>& m_numerals;
    const Phrasebook& m_phrasebook;
    QList<TextSpan> m_references;
    QSet<QString> m_targets;
};

} // namespace

QList<Mark> findLostHeadings(const QString& text, const QList<Mark>& headings, const QList<Numeral>& numerals,
                             const Phrasebook& phrasebook)
{
    const Search search(text, numerals, phrasebook);
    QSet<QString> names;
    for (const Mark& heading : headings) {
        names += heading.name;
    }
    QList<Mark> found;
    for (qsizetype i = 0; i < headings.size(); ++i) {
        const bool isLast = i + 1 == headings.size();
        const int number = headings[i].name.toInt();
        // What follows the last heading is more likely an appendix, unless the book has lost others.
        const int lastLost = found.isEmpty() ? number : number + mostLostInARow;
        const int next = isLast ? lastLost + 1 : headings[i + 1].name.toInt();
        if (number == 0 || next - number - 1 > mostLostInARow) {
            continue;
        }
        const QStringList lost = search.lostBetween(number, next, names);
        found += search.find(
            between(headings[i].span.end(), isLast ? text.size() : headings[i + 1].span.start), lost);
    }
    const int first = headings.first().name.toInt();
    if (first > 1 && first <= mostLostInARow && !names.contains("1") &&
        (!found.isEmpty() || search.isTarget("1"))) {
        const qsizetype end = headings.first().span.start;
        const QList<Mark> opening = search.find(between(std::max(end - longestOpening, qsizetype(0)), end),
                                                search.lostBetween(1, first, names));
        found += opening + search.findFirst(opening.isEmpty() ? end : opening.first().span.start);
    }
    return found;
}

} // namespace plotloom::prose
