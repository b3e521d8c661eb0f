#include "model/prose/heading_candidates.h"

#include "model/prose/marks.h"
#include "model/prose/spans.h"
#include "model/story/number_words.h"

#include <QRegularExpression>

namespace plotloom::prose {
namespace {

constexpr qsizetype longestHeading = 60;

std::optional<HeadingCandidate> parseHeading(QStringView text, const Line& line, bool isMarkedUp,
                                             const Phrasebook& phrasebook)
{
    static const QRegularExpression pattern(
        R"(^(?<open>[^\pL\d]{0,12}?)(?:(?<word>\pL{2,12})\.?\h{0,3}[#°]?)?(?<series>\p{Lu}-?)?)"
        R"((?<digits>[0-9]{1,6})(?<suffix>[a-f](?!\pL))?(?![\d\pL])(?![.,:/-]\d))"
        R"((?<close>[^\pL\d]{0,12}$|(?:\h?[-–—.:)\]*#]){0,4}(?=[\h\p{Lu}])))");
    const QStringView words = textAt(text, line.span);
    const QRegularExpressionMatch match = pattern.match(words.left(longestHeading).toString());
    const QString word = match.captured("word").toLower();
    if (!match.hasMatch() || (!word.isEmpty() && !phrasebook.has(Phrasebook::List::Nouns, word))) {
        return std::nullopt;
    }
    const QStringView rest = words.sliced(match.capturedLength()).trimmed();
    if (!rest.isEmpty() && rest.front().isLower() && match.capturedView(u"close").isEmpty() && !isMarkedUp) {
        return std::nullopt;
    }
    // Only some sections have a tick box or a star, so these are no part of the style.
    static const QRegularExpression tickBox(R"(\[\h?\]|[\h*☐□❑❏◻▢\x{E000}-\x{F8FF}])");
    const QString shape = match.captured("open") + word + (match.capturedLength(u"series") > 0 ? "A9" : "9") +
                          match.captured("close");
    return HeadingCandidate{
        .span = {line.span.start, match.capturedLength()},
        .number = {match.captured("series"), match.capturedView(u"digits").toInt(), match.captured("suffix")},
        .style = {.shape = QString(shape).remove(tickBox),
                  .runsOn = !rest.isEmpty() && !isMarkedUp,
                  .isMarkedUp = isMarkedUp}};
}

/// As in "Twenty-two" or "Chapter One: The Mill". Any sentence may start with such a word, so a title may
/// only follow a noun.
std::optional<HeadingCandidate> parseSpelledHeading(QStringView text, const Line& line, bool isMarkedUp,
                                                    const Phrasebook& phrasebook)
{
    static const QRegularExpression opening(R"(^([^\pL\d]{0,12}+)(\pL{3,12}\h++)?)");
    static const QRegularExpression closing(R"(^(?:[^\pL\d]{0,12}$|(\h?[-–—.:])(?=\h)))");
    const QStringView words = textAt(text, line.span);
    const QRegularExpressionMatch open = opening.match(words.left(longestHeading).toString());
    const QString word = open.captured(2).trimmed().toLower();
    const bool hasNoun = phrasebook.has(Phrasebook::List::Nouns, word);
    const qsizetype start = open.capturedEnd(hasNoun ? 2 : 1);
    const auto number = start < 0 ? std::nullopt : spelledNumberAt(words.sliced(start));
    if (!number) {
        return std::nullopt;
    }
    const QRegularExpressionMatch close = closing.match(words.sliced(start + number->length).toString());
    if (!close.hasMatch() || (close.hasCaptured(1) && !hasNoun && !isMarkedUp)) {
        return std::nullopt;
    }
    return HeadingCandidate{
        .span = {line.span.start, start + number->length + close.capturedLength()},
        .number = {.value = number->value},
        .style = {.shape = open.captured(1) + (hasNoun ? word : QString()) + "nine" + close.captured(),
                  .runsOn = close.hasCaptured(1) && !isMarkedUp,
                  .isMarkedUp = isMarkedUp}};
}

/// A title such as "1984" opens the text, and outranks the headings of the sections.
bool startsWithTitle(const QList<HeadingCandidate>& candidates, const Manuscript& manuscript)
{
    const auto levelOf = [&](const HeadingCandidate& candidate) {
        const auto* heading = findOverlap(manuscript.headings, candidate.span, &Manuscript::Heading::span);
        return heading ? heading->level : 0;
    };
    const auto next =
        std::find_if(candidates.begin() + std::min(candidates.size(), qsizetype(1)), candidates.end(),
                     [](const HeadingCandidate& candidate) { return candidate.style.isMarkedUp; });
    if (next == candidates.end()) {
        return false;
    }
    const HeadingCandidate& first = candidates.first();
    return first.style.isMarkedUp && first.span.start == skipSpaces(manuscript.text, 0) &&
           levelOf(first) < levelOf(*next) && (first.number.value != 1 || next->number.value != 2);
}

HeadingStyle::Position positionOf(const Manuscript& manuscript, const Line& line, qsizetype width)
{
    if (line.indent * 4 > width * 3) {
        return HeadingStyle::Position::Right;
    }
    return line.indent * 5 > width || findOverlap(manuscript.centred, line.span)
               ? HeadingStyle::Position::Centre
               : HeadingStyle::Position::Left;
}

double fitOf(QStringView text, const HeadingCandidate& candidate, const Line& line)
{
    constexpr qsizetype reach = 600;
    const QStringView before = text.first(candidate.span.start).right(reach).trimmed();
    const QStringView after = text.sliced(candidate.span.end()).left(reach).trimmed();
    double fit = line.blanksBefore > 0 ? 0.2 : 0;
    if (!before.isEmpty() && !isClosed(before) && !before.back().isDigit()) {
        fit -= 0.3;
    }
    if (std::ranges::any_of(before.right(3), [](QChar c) { return c.isDigit(); })) {
        fit += 0.2;
    }
    if (after.isEmpty() || after.front().isLower()) {
        fit -= 0.8;
    } else if (!hasLetter(after.left(after.indexOf('\n')))) {
        fit -= 0.5;
    }
    return fit;
}

} // namespace

QString HeadingStyle::key() const
{
    return shape + QString("|%1%2%3%4%5")
                       .arg(runsOn)
                       .arg(isMarkedUp)
                       .arg(isBold)
                       .arg(isPageNumber)
                       .arg(int(position));
}

QList<HeadingCandidate> findHeadingCandidates(const Manuscript& manuscript, const QString& text,
                                              const QList<Line>& lines, const Furniture& furniture,
                                              const QList<Numeral>& numerals, const Phrasebook& phrasebook)
{
    const qsizetype width = usualWidth(lines);
    QList<HeadingCandidate> candidates;
    for (const Line& line : lines) {
        const bool isMarkedUp =
            findOverlap(manuscript.headings, line.span, &Manuscript::Heading::span) != nullptr;
        auto candidate = parseHeading(manuscript.text, line, isMarkedUp, phrasebook);
        if (!candidate) {
            candidate = parseSpelledHeading(manuscript.text, line, isMarkedUp, phrasebook);
        }
        if (!candidate || findOverlap(furniture.decoration, line.span)) {
            continue;
        }
        HeadingStyle& style = candidate->style;
        style.isBold = !isMarkedUp && findOverlap(manuscript.bold, candidate->span);
        style.isPageNumber = findOverlap(furniture.pageNumbers, line.span) != nullptr;
        style.position = positionOf(manuscript, line, width);
        candidate->fit = fitOf(text, *candidate, line);
        const Numeral* numeral = findOverlap(numerals, candidate->span, &Numeral::span);
        candidate->followsCue = !isMarkedUp && numeral && numeral->lead.start < line.span.start &&
                                numeral->lead.cue >= Cue::Preposition;
        if (candidate->followsCue) {
            candidate->fit -= numeral->lead.cue == Cue::Phrase ? 3 : 0.5;
        }
        if (!isMarkedUp &&
            findOverlap(manuscript.hyperlinks, candidate->span, &Manuscript::Hyperlink::span)) {
            candidate->fit -= 1;
        }
        candidates += *candidate;
    }
    return startsWithTitle(candidates, manuscript) ? candidates.sliced(1) : candidates;
}

} // namespace plotloom::prose
