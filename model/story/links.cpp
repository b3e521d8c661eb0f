#include "model/story/links.h"

#include "model/story/macros.h"
#include "model/story/number_words.h"
#include "model/story/shown_text.h"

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

QList<Link> findBracketLinks(const QString& text)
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

/// Where the comments of HTML, SugarCube and TiddlyWiki are. None starts within a link.
QList<TextSpan> findComments(const QString& text, const QList<Link>& links)
{
    static const QRegularExpression opener(R"(<!--|/\*|/%)");
    QHash<QString, QString> closers{{"<!--", "-->"}, {"/*", "*/"}, {"/%", "%/"}};
    QList<TextSpan> comments;
    for (const QRegularExpressionMatch& match : opener.globalMatch(text)) {
        const qsizetype start = match.capturedStart();
        const auto link =
            std::ranges::upper_bound(links, start, {}, [](const Link& one) { return one.whole.end(); });
        const QString closer = closers.value(match.captured());
        if (closer.isEmpty() || (!comments.isEmpty() && start < comments.constLast().end()) ||
            (link != links.end() && link->whole.start <= start)) {
            continue;
        }
        if (const qsizetype end = text.indexOf(closer, match.capturedEnd()); end >= 0) {
            comments += TextSpan{start, end + closer.size() - start};
        } else {
            closers.remove(match.captured());
        }
    }
    return comments;
}

} // namespace

QString Link::spell(QString name) const
{
    if (spelling == Spelling::StringLiteral) {
        return quote + name.replace('\\', "\\\\").replace(quote, QString('\\') + quote) + quote;
    }
    if (spelling == Spelling::HtmlAttribute) {
        return quote + name.toHtmlEscaped().replace('\'', "&#39;") + quote;
    }
    return name;
}

QList<Link> findLinks(const QString& text)
{
    QList<Link> found = findBracketLinks(text) + findMacroLinks(text);
    std::ranges::sort(found, {}, [](const Link& link) { return link.whole.start; });
    QList<Link> links;
    for (const Link& link : std::as_const(found)) {
        if (links.isEmpty() || link.whole.start >= links.constLast().whole.end()) {
            links += link;
        }
    }
    const QList<TextSpan> comments = links.isEmpty() ? QList<TextSpan>() : findComments(text, links);
    links.removeIf([&](const Link& link) {
        const auto comment = std::ranges::lower_bound(comments, link.whole.end(), {}, &TextSpan::end);
        return comment != comments.end() && comment->start < link.whole.start;
    });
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

bool isLinkable(const QString& name)
{
    const QList<Link> links = findBracketLinks("[[" + name + "]]");
    return links.size() == 1 && links.first().target == name && !links.first().isExternal();
}

QString linkMarkup(const QString& label, const QString& target)
{
    const QString words = label.simplified().replace('[', '(').replace(']', ')');
    return words.isEmpty() || label == target ? "[[" + target + "]]" : "[[" + words + "->" + target + "]]";
}

QList<Choice> unwrittenChoices(const Passage& passage)
{
    QSet<QString> linked;
    for (const Link& link : findLinks(passage.text)) {
        linked += link.target;
    }
    QList<Choice> choices = passage.choices;
    choices.removeIf(
        [&](const Choice& choice) { return !choice.mentions.isEmpty() || linked.contains(choice.target); });
    return choices;
}

bool namesTarget(QStringView words, const QString& target)
{
    bool isNumber = false;
    const uint number = words.toUInt(&isNumber);
    const auto spelled = spelledNumberAt(words);
    return words == target || (isNumber && QString::number(number) == target) ||
           (spelled && spelled->length == words.size() && QString::number(spelled->value) == target);
}

QString proseOf(const Passage& passage)
{
    return shownText(passage, Markup::Unknown).prose();
}

} // namespace plotloom
