#include "model/story/links.h"

#include <QRegularExpression>
#include <QSet>

namespace plotloom {
namespace {

std::optional<Link> parseLink(const QString& text, TextSpan whole)
{
    static const QRegularExpression arrayLiteral(R"(\]\s*,\s*\[)");
    QStringView body = QStringView(text).sliced(whole.start + 2, whole.length - 4);
    if (const qsizetype setter = body.indexOf(u"]["); setter >= 0) {
        body.truncate(setter);
    }
    if (body.contains(arrayLiteral)) {
        return std::nullopt;
    }
    QStringView target = body;
    QStringView label = body;
    if (const qsizetype right = body.lastIndexOf(u"->"); right >= 0) {
        label = body.first(right);
        target = body.sliced(right + 2);
    } else if (const qsizetype left = body.indexOf(u"<-"); left >= 0) {
        target = body.first(left);
        label = body.sliced(left + 2);
    } else if (const qsizetype bar = body.lastIndexOf('|'); bar >= 0) {
        label = body.first(bar);
        target = body.sliced(bar + 1);
    }
    target = target.trimmed();
    if (target.isEmpty()) {
        return std::nullopt;
    }
    return Link{.whole = whole,
                .targetSpan = {target.constData() - text.constData(), target.size()},
                .target = target.toString(),
                .label = label.trimmed().toString()};
}

} // namespace

QList<Link> findLinks(const QString& text)
{
    QList<Link> links;
    qsizetype open = -1;
    for (qsizetype i = 0; i + 1 < text.size(); ++i) {
        if (text[i] == '\n') {
            open = -1;
        } else if (text[i] == '[' && text[i + 1] == '[') {
            open = i;
        } else if (open >= 0 && text[i] == ']' && text[i + 1] == ']') {
            if (const auto link = parseLink(text, {open, i + 2 - open})) {
                links += *link;
            }
            open = -1;
        }
    }
    return links;
}

QList<Choice> choicesFromLinks(const QString& text)
{
    QList<Choice> choices;
    QSet<std::pair<QString, QString>> seen;
    for (const Link& link : findLinks(text)) {
        if (!link.isExternal() && !seen.contains({link.target, link.label})) {
            seen.insert({link.target, link.label});
            choices += Choice{.target = link.target, .label = link.label};
        }
    }
    return choices;
}

QString proseOf(const Passage& passage)
{
    QStringList kept;
    for (const QString& line : passage.text.split('\n')) {
        const QList<Link> links = findLinks(line);
        QString shown;
        QString around;
        qsizetype done = 0;
        for (const Link& link : links) {
            const QString before = line.sliced(done, link.whole.start - done);
            shown += before + link.label;
            around += before;
            done = link.whole.end();
        }
        around += line.sliced(done);
        if (links.isEmpty() || std::ranges::any_of(around, [](QChar c) { return c.isLetter(); })) {
            kept += shown + line.sliced(done);
        }
    }
    return kept.join('\n').trimmed();
}

} // namespace plotloom
