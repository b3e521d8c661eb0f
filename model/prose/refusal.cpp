#include "model/prose/refusal.h"

#include "model/prose/spans.h"

namespace plotloom::prose {
namespace {

constexpr qsizetype sampleLines = 200;

bool isTable(const QList<QStringView>& lines)
{
    return lines.size() > 1 && std::ranges::any_of(QStringView(u",;\t"), [&](QChar separator) {
               const qsizetype separators = lines[lines.size() / 2].count(separator);
               const auto rows = std::ranges::count_if(lines, [&](QStringView line) {
                   return line.count(separator) == separators && !isClosed(line);
               });
               return separators > 0 && rows * 10 >= lines.size() * 8;
           });
}

bool isCode(const QList<QStringView>& lines)
{
    const auto statements = std::ranges::count_if(lines, [](QStringView line) {
        const bool isDeclaration = std::ranges::any_of(
            std::array{u"#include", u"#!", u"//", u"import ", u"def ", u"return ", u"\""},
            [&](QStringView start) {
                return line.startsWith(start) && (start != u"\"" || line.contains(u"\":"));
            });
        return isDeclaration || QStringView(u";{}").contains(line.back()) || line.contains(u" = ") ||
               line.endsWith(u"):");
    });
    return statements * 4 > lines.size();
}

} // namespace

Failure refusal(const Manuscript& manuscript, const QList<Line>& lines, qsizetype sections)
{
    QList<QStringView> sample;
    for (const Line& line : lines.mid(0, sampleLines)) {
        sample += textAt(manuscript.text, line.span);
    }
    if (manuscript.text.startsWith("{\\rtf")) {
        return failure("wrong-kind", manuscript.path,
                       Tr::tr("This is an RTF document, which cannot be imported."),
                       Tr::tr("Save it as DOCX or as plain text."));
    }
    if (isCode(sample)) {
        return failure("wrong-kind", manuscript.path, Tr::tr("This is source code or data, not a book."),
                       Tr::tr("Choose the file that holds the story."));
    }
    if (isTable(sample)) {
        return failure("wrong-kind", manuscript.path,
                       Tr::tr("This is a table, such as a CSV file, not a book."),
                       Tr::tr("Import it as ratings or as plays, or choose the file that holds the story."));
    }
    const auto leavesFile = [](const Manuscript::Hyperlink& link) { return !link.target.startsWith('#'); };
    if (manuscript.parts.isEmpty() && std::ranges::any_of(manuscript.hyperlinks, leavesFile)) {
        return failure("no-sections", manuscript.path,
                       Tr::tr("This page has no sections of its own, but links to other files."),
                       Tr::tr("Import the folder or a zip that holds all the pages."));
    }
    if (sections > 1) {
        return failure("no-sections", manuscript.path,
                       Tr::tr("The text has numbered parts, but no sections that refer to each other."),
                       Tr::tr("Write references such as “turn to 12”, or give the book's own wording in the "
                              "setting “phrases”."));
    }
    return failure(
        "no-sections", manuscript.path,
        Tr::tr("The text has no sections: neither numbered ones, nor any that hyperlinks lead to."),
        Tr::tr("Put each section's number on a line of its own, and write references such as “turn to 12”."));
}

} // namespace plotloom::prose
