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

/// Follows how deep an HTML parser would be, without its work.
class Nesting {
public:
    qsizetype depth() const { return m_depth + m_inParagraph.size() + m_carriedOn.size(); }

    void add(const TagGlance& tag)
    {
        static const QSet<QString> paragraphs{"dd", "dt", "li", "option", "p", "td", "th", "tr"};
        static const QSet<QString> inText{"a",      "b", "big", "br",    "code", "em",
                                          "font",   "i", "img", "small", "span", "strike",
                                          "strong", "s", "sub", "sup",   "tt",   "u"};
        const QString name = tag.name.toString().toLower();
        const bool isParagraph = paragraphs.contains(name);
        if (!inText.contains(name)) {
            endParagraph(isParagraph);
            m_isInParagraph = isParagraph && !tag.isEndTag;
        }
        // These end where the next begins.
        if (isParagraph || name == u"a" || hasNoEndTag(name)) {
            return;
        }
        if (!tag.isEndTag) {
            m_isInParagraph ? m_inParagraph.append(tag) : open(name);
        } else if (!m_inParagraph.isEmpty()) {
            m_inParagraph.removeLast();
        } else if (m_open[name] > 0) {
            --m_open[name];
            --m_depth;
        }
    }

private:
    void open(const QString& name)
    {
        ++m_open[name];
        ++m_depth;
    }

    /// Old pages leave `<font>` open in every paragraph. A parser carries it on, but not once for each.
    void endParagraph(bool closesWhatItHolds)
    {
        for (const TagGlance& tag : std::exchange(m_inParagraph, {})) {
            if (closesWhatItHolds) {
                m_carriedOn += QStringView(tag.name.begin(), tag.attributes.end());
            } else {
                open(tag.name.toString().toLower());
            }
        }
    }

    QHash<QString, int> m_open;
    qsizetype m_depth = 0;
    bool m_isInParagraph = false;
    QList<TagGlance> m_inParagraph;
    QSet<QStringView> m_carriedOn;
};

} // namespace

QString withoutXmlForms(const QString& source)
{
    QString plain;
    qsizetype done = 0;
    for (auto tag = nextTag(source, 0); tag; tag = tagAfter(source, *tag)) {
        if (tag->name == TagGlance::characterData) {
            plain.append(QStringView(source).sliced(done, tag->start - done));
            plain.append(tag->attributes.toString().toHtmlEscaped());
            done = tag->end;
        } else if (tag->isEmptyElement() && !hasNoEndTag(tag->name.toString().toLower())) {
            plain.append(QStringView(source).sliced(done, tag->end - 2 - done));
            plain.append("></").append(tag->name).append('>');
            done = tag->end;
        }
    }
    return done == 0 ? source : plain.append(QStringView(source).sliced(done));
}

bool nestsTooDeeply(const QString& source)
{
    Nesting nesting;
    for (auto tag = nextTag(source, 0); tag && nesting.depth() <= deepestNesting;
         tag = tagAfter(source, *tag)) {
        nesting.add(*tag);
    }
    return nesting.depth() > deepestNesting;
}

} // namespace plotloom::html
