#include "model/prose/named_sections.h"

#include "model/prose/marks.h"
#include "model/prose/spans.h"
#include "model/prose/wording.h"

#include <QRegularExpression>

namespace plotloom::prose {
namespace {

QList<Mark> findHeadings(const QString& text, const QList<Line>& lines, qsizetype start,
                         const Phrasebook& phrasebook)
{
    constexpr qsizetype longest = 20;
    static const QRegularExpression shape(R"(^(\p{Lu}\pL++)(?: (?:\p{Lu}|[IVX]{2,4}))?$)");
    QList<Mark> headings;
    for (const Line& line : lines) {
        if (line.span.start < start || line.span.length > longest) {
            continue;
        }
        const QString name = textAt(text, line.span).toString();
        if (phrasebook.has(Phrasebook::List::NamedSections, shape.match(name).captured(1).toLower()) &&
            std::ranges::count(headings, name, &Mark::name) == 0) {
            headings += Mark{.span = line.span, .name = name};
        }
    }
    return headings;
}

} // namespace

QList<Mark> findNamedSections(const QString& text, const QList<Line>& lines, const QList<Mark>& numbered,
                              const Phrasebook& phrasebook)
{
    const qsizetype start = numbered.first().span.end();
    QList<Mark> headings = findHeadings(text, lines, start, phrasebook);
    // "Epilogue B" has the first claim on its words.
    std::ranges::stable_sort(headings, std::greater(),
                             [](const Mark& heading) { return heading.name.size(); });
    QList<Mark> marks;
    for (const Mark& heading : std::as_const(headings)) {
        const QRegularExpression words(
            QString(R"((?<!\pL)%1(?!\pL))").arg(heading.name).replace(' ', R"(\s+)"),
            QRegularExpression::CaseInsensitiveOption);
        const Mark& before = numbered[sectionAt(numbered, heading.span.start)];
        const bool isTitle = skipSpaces(text, before.span.end()) == heading.span.start;
        QList<Mark> references;
        for (const QRegularExpressionMatch& match : words.globalMatch(text, start)) {
            const TextSpan span{match.capturedStart(), match.capturedLength()};
            if (span != heading.span && leadOf(text, span.start, phrasebook).cue == Cue::Phrase) {
                references += Mark{Mark::Kind::Reference, span, (isTitle ? before : heading).name};
            }
        }
        if (!references.isEmpty()) {
            mergeMarks(marks, isTitle ? references : references + QList{heading});
        }
    }
    return marks;
}

} // namespace plotloom::prose
