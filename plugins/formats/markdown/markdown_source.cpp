#include "plugins/formats/markdown/markdown_source.h"

#include <QRegularExpression>

namespace plotloom::markdown {

QString prepared(const QString& source)
{
    static const QRegularExpression listNumber(R"(^(\h*+\d{1,9})([.)])(?=\s|$))");
    static const QRegularExpression spacedAddress(
        R"((?<!\\)\]\(\h*+([^()<>"\n]{1,300}\.(?:md|markdown)(?:#[^()\s]*+)?)\h*+\))");
    static const QRegularExpression tightHeading(R"(^(#{2,6})(?=\d))");
    QStringList lines = source.split('\n');
    bool isFenced = false;
    for (QString& line : lines) {
        isFenced = isFenced != (line.startsWith("```") || line.startsWith("~~~"));
        if (!isFenced) {
            line.replace(listNumber, R"(\1\\2)")
                .replace(spacedAddress, R"(](<\1>))")
                .replace(tightHeading, R"(\1 )");
        }
    }
    return lines.join('\n');
}

QString declaredTitle(const QString& source)
{
    static const QRegularExpression title(R"(\A---\n(?:.+\n){0,30}?title:\h*["']?(.*?)["']?\h*\n)");
    return title.match(source).captured(1);
}

QString slugOf(QStringView heading)
{
    QString slug;
    for (const QChar c : heading.trimmed()) {
        if (c.isLetterOrNumber() || c == '-' || c == '_' || c == ' ') {
            slug += c == ' ' ? '-' : c.toLower();
        }
    }
    return slug;
}

} // namespace plotloom::markdown
