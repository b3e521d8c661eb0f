#include "plugins/support/html/html_source.h"

#include "plugins/support/markup/tag_glance.h"

#include <QHash>
#include <QSet>

namespace plotloom::html {
namespace {

bool hasNoEndTag(const QString& name)
{
    static const QSet<QString> names{"area", "base",  "br",   "col",  "embed",  "hr",
                                     "img",  "input", "link", "meta", "source", "wbr"};
    return names.contains(name);
}

/// The slash in `<a href=../>` belongs to the address.
bool isEmptyElement(const TagGlance& tag)
{
    if (tag.isEndTag || !tag.attributes.endsWith('/')) {
        return false;
    }
    const QChar before = tag.attributes.size() > 1 ? tag.attributes.chopped(1).back() : QChar(' ');
    return before.isLetterOrNumber() || before.isSpace() || before == '"' || before == '\'';
}

} // namespace

QString withEmptyElementsClosed(const QString& source)
{
    QString closed;
    qsizetype done = 0;
    for (auto tag = nextTag(source, 0); tag; tag = nextTag(source, tag->end)) {
        if (isEmptyElement(*tag) && !hasNoEndTag(tag->name.toString().toLower())) {
            closed.append(QStringView(source).sliced(done, tag->end - 2 - done));
            closed.append("></").append(tag->name).append('>');
            done = tag->end;
        }
    }
    return done == 0 ? source : closed.append(QStringView(source).sliced(done));
}

bool nestsTooDeeply(const QString& source)
{
    static const QSet<QString> endedByTheNext{"a", "dd", "dt", "li", "option", "p", "td", "th", "tr"};
    QHash<QString, int> open;
    int depth = 0;
    for (auto tag = nextTag(source, 0); tag && depth <= deepestNesting; tag = nextTag(source, tag->end)) {
        const QString name = tag->name.toString().toLower();
        const int step = tag->isEndTag ? -1 : 1;
        if (!endedByTheNext.contains(name) && !hasNoEndTag(name) && open[name] + step >= 0) {
            open[name] += step;
            depth += step;
        }
    }
    return depth > deepestNesting;
}

} // namespace plotloom::html
