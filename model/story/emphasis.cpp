#include "model/story/emphasis.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

void addEmphasis(QList<Emphasised>& found, const QString& text, qsizetype offset)
{
    // Marks hug their words and stand outside words, so "2 * 3 * 4", "* * *" and snake_case_names stay.
    static const QRegularExpression pattern(
        R"((?<![\w*\\])(\*{1,3}|_{1,3})(?![\s*_])([^\n]{0,2000}?[^\s*_\\](?:[*_]{1,2})??)\1(?![\w*]))",
        QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found +=
            Emphasised{{offset + match.capturedStart(), match.capturedLength()}, match.capturedLength(1)};
        addEmphasis(found, match.captured(2), offset + match.capturedStart(2));
    }
}

} // namespace

QList<Emphasised> findEmphasis(const QString& text)
{
    QList<Emphasised> found;
    addEmphasis(found, text, 0);
    return found;
}

QList<TextRun> textRuns(const QString& text)
{
    struct Letter {
        bool isMark = false;
        bool isItalic = false;
        bool isBold = false;
    };
    QList<Letter> letters(text.size());
    for (const Emphasised& emphasis : findEmphasis(text)) {
        for (qsizetype i = emphasis.whole.start; i < emphasis.whole.end(); ++i) {
            letters[i].isMark |=
                i < emphasis.whole.start + emphasis.marks || i >= emphasis.whole.end() - emphasis.marks;
            letters[i].isItalic |= emphasis.isItalic();
            letters[i].isBold |= emphasis.isBold();
        }
    }
    QList<TextRun> runs;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const auto [isMark, isItalic, isBold] = letters.at(i);
        if (isMark) {
            continue;
        }
        if (runs.isEmpty() || runs.last().isItalic != isItalic || runs.last().isBold != isBold) {
            runs += TextRun{{}, isItalic, isBold};
        }
        runs.last().text += text[i];
    }
    return runs;
}

} // namespace plotloom
