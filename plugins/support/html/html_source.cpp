#include "plugins/support/html/html_source.h"

#include <QRegularExpression>
#include <QSet>

namespace plotloom::html {

QString withEmptyElementsClosed(QString source)
{
    static const QRegularExpression empty(
        R"(<(a|title|script|style|span|div|p|b|i|h\d|textarea|iframe)((?:\s[^<>]*)?)(?<![^"'\s\w])/>)");
    QString closed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : empty.globalMatch(source)) {
        closed += QStringView(source).sliced(done, match.capturedEnd(2) - done);
        closed += "></" + match.captured(1) + '>';
        done = match.capturedEnd();
    }
    return closed + source.remove(0, done);
}

bool nestsTooDeeply(const QString& source)
{
    constexpr int deepest = 5000;
    static const QRegularExpression tag(R"(<(/?)([a-zA-Z][\w:-]*+)[^<>]*+>)");
    // These have no end tag, or end where the next begins.
    static const QSet<QString> flat{"a",      "area", "base",   "br",    "col", "dd",   "dt",
                                    "embed",  "hr",   "img",    "input", "li",  "link", "meta",
                                    "option", "p",    "source", "td",    "th",  "tr",   "wbr"};
    QHash<QString, int> open;
    int depth = 0;
    for (const QRegularExpressionMatch& match : tag.globalMatch(source)) {
        const QString name = match.captured(2).toLower();
        const int step = match.capturedLength(1) > 0 ? -1 : 1;
        if (!flat.contains(name) && open[name] + step >= 0) {
            open[name] += step;
            depth += step;
        }
        if (depth > deepest) {
            return true;
        }
    }
    return false;
}

} // namespace plotloom::html
