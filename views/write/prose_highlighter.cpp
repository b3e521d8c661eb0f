#include "views/write/prose_highlighter.h"

#include "model/story/emphasis.h"
#include "model/story/macros.h"
#include "views/common/theme.h"

#include <QRegularExpression>

namespace plotloom {

void ProseHighlighter::setDictionary(const std::shared_ptr<const Dictionary>& dictionary)
{
    m_dictionary = dictionary;
    rehighlight();
}

void ProseHighlighter::setOwnWords(const QStringList& words)
{
    if (std::exchange(m_ownWords, words) != words) {
        rehighlight();
    }
}

QList<TextSpan> ProseHighlighter::misspeltIn(const QString& line) const
{
    static const QRegularExpression words(
        R"((?<![\p{L}\p{N}$])\p{L}[\p{L}\p{M}]++(?:['’]\p{L}+)*+(?!\p{N}))");
    static const QRegularExpression possessive("['’]s$");
    if (!m_dictionary) {
        return {};
    }
    QList<TextSpan> misspelt;
    for (const QRegularExpressionMatch& word : words.globalMatch(line)) {
        if (!m_dictionary->knows(word.captured()) &&
            !m_ownWords.contains(word.captured(), Qt::CaseInsensitive) &&
            !m_ownWords.contains(word.captured().remove(possessive), Qt::CaseInsensitive)) {
            misspelt += TextSpan{word.capturedStart(), word.capturedLength()};
        }
    }
    const auto spare = [&](TextSpan span) {
        misspelt.removeIf(
            [&](TextSpan word) { return word.start >= span.start && word.end() <= span.end(); });
    };
    for (const Link& link : findLinks(line)) {
        spare(link.targetSpan);
    }
    for (const Code& code : findCode(line, Markup::Unknown)) {
        spare(code.span);
    }
    return misspelt;
}

void ProseHighlighter::merge(TextSpan span, const QTextCharFormat& added)
{
    for (int i = int(span.start); i < span.end(); ++i) {
        QTextCharFormat merged = format(i);
        merged.merge(added);
        setFormat(i, 1, merged);
    }
}

void ProseHighlighter::highlightBlock(const QString& line)
{
    QTextCharFormat dim;
    dim.setForeground(theme::colours().faint);
    for (const Emphasised& emphasis : findEmphasis(line)) {
        QTextCharFormat style;
        if (emphasis.isItalic()) {
            style.setFontItalic(true);
        }
        if (emphasis.isBold()) {
            style.setFontWeight(QFont::Bold);
        }
        merge(emphasis.whole, style);
        merge({emphasis.whole.start, emphasis.marks}, dim);
        merge({emphasis.whole.end() - emphasis.marks, emphasis.marks}, dim);
    }
    for (const Code& code : findCode(line, Markup::Unknown)) {
        merge(code.span, dim);
    }
    QTextCharFormat wrong;
    wrong.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wrong.setUnderlineColor(theme::colours().error);
    for (const TextSpan word : misspeltIn(line)) {
        merge(word, wrong);
    }
}

} // namespace plotloom
