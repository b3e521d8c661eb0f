#include "plugins/support/html/html_reader.h"

#include "model/core/cancel_scope.h"
#include "plugins/support/html/html_source.h"

#include <QRegularExpression>

#include <gumbo.h>

#include <memory_resource>
#include <span>

namespace plotloom::html {
namespace {

using Style = ManuscriptWriter::Style;

/// A parsed page. It is freed as a whole, because Gumbo's own clean-up recurses as deep as the page nests.
class Document {
public:
    explicit Document(QByteArray source) : m_source(std::move(source))
    {
        GumboOptions options = kGumboDefaultOptions;
        options.max_errors = 0;
        options.userdata = &m_memory;
        options.allocator = [](void* memory, size_t size) {
            return static_cast<std::pmr::memory_resource*>(memory)->allocate(std::max(size, size_t(1)));
        };
        options.deallocator = [](void*, void*) {};
        m_root = gumbo_parse_with_options(&options, m_source.constData(), m_source.size())->root;
    }

    const GumboNode* root() const { return m_root; }

private:
    QByteArray m_source;
    std::pmr::monotonic_buffer_resource m_memory;
    const GumboNode* m_root = nullptr;
};

std::span<GumboNode* const> childrenOf(const GumboNode* node)
{
    const GumboVector& children = node->v.element.children;
    return {reinterpret_cast<GumboNode* const*>(children.data), children.length};
}

QString attribute(const GumboElement& element, const char* name)
{
    const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
    return found ? QString::fromUtf8(found->value) : QString();
}

bool isOneOf(GumboTag tag, std::initializer_list<GumboTag> tags)
{
    return std::ranges::find(tags, tag) != tags.end();
}

int headingLevel(GumboTag tag)
{
    return tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6 ? tag - GUMBO_TAG_H1 + 1 : 0;
}

struct Context {
    Style style;
    bool isNavigation = false; ///< Contents and footnotes, whose links are not choices.
};

class Reader {
public:
    Reader(ManuscriptWriter& writer, const Page& page, qsizetype firstLine)
        : m_writer(writer), m_page(page), m_firstLine(firstLine)
    {
    }

    /// Stops early once the work is cancelled.
    void read(const GumboNode* root)
    {
        struct Visit {
            const GumboNode* node = nullptr;
            Context context;
            bool isLeaving = false;
        };
        QList<Visit> visits{{root}};
        while (!visits.isEmpty() && !CancelScope::isCancelled()) {
            const auto [node, context, isLeaving] = visits.takeLast();
            if (isLeaving) {
                separate(node->v.element.tag, context, false);
            } else if (node->type == GUMBO_NODE_ELEMENT && enter(node, context)) {
                const Context inner = contextIn(node->v.element, context);
                writeAlternative(node->v.element, inner);
                visits += {node, context, true};
                const auto children = childrenOf(node);
                std::for_each(children.rbegin(), children.rend(),
                              [&](const GumboNode* child) { visits += {child, inner}; });
            } else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE ||
                       node->type == GUMBO_NODE_CDATA) {
                writeText(node->v.text, context.style);
            }
        }
    }

private:
    void writeText(const GumboText& text, const Style& style)
    {
        qsizetype line = m_firstLine + text.start_pos.line - 1;
        const QString all = QString::fromUtf8(text.text);
        for (qsizetype start = 0; start < all.size(); ++line) {
            const qsizetype lineEnd = all.indexOf('\n', start);
            const QStringView words = QStringView(all).mid(start, lineEnd < 0 ? -1 : lineEnd + 1 - start);
            if (!words.trimmed().isEmpty()) {
                m_writer.setOrigin(m_page.path, line);
            }
            m_writer.write(words, style);
            start += words.size();
        }
        // A whole book may be a text file between <pre> tags.
        constexpr qsizetype longListing = 300;
        m_writer.manuscript().mayBeWrapped |= style.keepsSpaces && all.size() > longListing;
    }

    /// A picture that is a link or a heading stands for its description.
    void writeAlternative(const GumboElement& element, const Context& context)
    {
        if (element.tag == GUMBO_TAG_IMG &&
            (!context.style.target.isEmpty() || context.style.headingLevel > 0)) {
            const QString description = attribute(element, "alt").trimmed();
            m_writer.write(description.isEmpty() && context.style.headingLevel == 0 ? "→" : description,
                           context.style);
        }
    }

    /// Says whether the element's content is text.
    bool enter(const GumboNode* node, const Context& context)
    {
        const GumboElement& element = node->v.element;
        const auto children = childrenOf(node);
        QString& title = m_writer.manuscript().title;
        if (element.tag == GUMBO_TAG_TITLE && title.isEmpty() && !children.empty() &&
            children[0]->type == GUMBO_NODE_TEXT) {
            title = QString::fromUtf8(children[0]->v.text.text);
        }
        if (isOneOf(element.tag, {GUMBO_TAG_TITLE, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_SVG})) {
            return false;
        }
        if (element.tag == GUMBO_TAG_BR) {
            m_writer.breakLine();
        }
        separate(element.tag, context, true);
        for (const QString& id : {attribute(element, "id"),
                                  element.tag == GUMBO_TAG_A ? attribute(element, "name") : QString()}) {
            if (!id.isEmpty()) {
                m_writer.addAnchor(m_page.anchorId(id));
            }
        }
        if (element.tag == GUMBO_TAG_OL) {
            const QString start = attribute(element, "start");
            m_nextItem[node] = start.isEmpty() ? 1 : start.toInt();
        } else if (element.tag == GUMBO_TAG_LI && m_nextItem.contains(node->parent)) {
            const QString value = attribute(element, "value");
            const qint64 number = value.isEmpty() ? m_nextItem[node->parent] : value.toInt();
            m_writer.write(QString("%1. ").arg(number), {});
            m_nextItem[node->parent] = number + 1;
        }
        return true;
    }

    void separate(GumboTag tag, const Context& context, bool isEntering)
    {
        if (isOneOf(tag, {GUMBO_TAG_TD, GUMBO_TAG_TH})) {
            isEntering ? m_writer.startCell() : m_writer.endCell();
        } else if (isOneOf(tag, {GUMBO_TAG_LI, GUMBO_TAG_TR, GUMBO_TAG_DT, GUMBO_TAG_DD}) ||
                   (tag == GUMBO_TAG_DIV && context.style.keepsSpaces)) {
            m_writer.endLine();
        } else if (headingLevel(tag) > 0 ||
                   isOneOf(tag,
                           {GUMBO_TAG_P,       GUMBO_TAG_DIV,     GUMBO_TAG_PRE,        GUMBO_TAG_SECTION,
                            GUMBO_TAG_ARTICLE, GUMBO_TAG_ASIDE,   GUMBO_TAG_HEADER,     GUMBO_TAG_FOOTER,
                            GUMBO_TAG_NAV,     GUMBO_TAG_MAIN,    GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_UL,
                            GUMBO_TAG_OL,      GUMBO_TAG_DL,      GUMBO_TAG_TABLE,      GUMBO_TAG_HR,
                            GUMBO_TAG_CENTER,  GUMBO_TAG_FIGURE,  GUMBO_TAG_FIGCAPTION, GUMBO_TAG_CAPTION,
                            GUMBO_TAG_DETAILS, GUMBO_TAG_SUMMARY, GUMBO_TAG_ADDRESS,    GUMBO_TAG_FIELDSET,
                            GUMBO_TAG_LEGEND,  GUMBO_TAG_FORM})) {
            m_writer.endParagraph();
        }
    }

    Context contextIn(const GumboElement& element, Context context) const
    {
        static const QRegularExpression navigation(
            R"(\b(toc|noteref|footnotes?|endnotes?|backlink|headerlink|pagebreak)\b)");
        static const QRegularExpression bold(R"(font-weight\s*:\s*(bold|[6-9]00))");
        static const QRegularExpression centred(R"(text-align\s*:\s*center)");
        const QString css = attribute(element, "style");
        const QString roles = attribute(element, "epub:type") + ' ' + attribute(element, "role") + ' ' +
                              attribute(element, "class");
        Style& style = context.style;
        style.isBold |= isOneOf(element.tag, {GUMBO_TAG_B, GUMBO_TAG_STRONG}) || css.contains(bold);
        style.isCentred |= element.tag == GUMBO_TAG_CENTER || css.contains(centred) ||
                           attribute(element, "align").toLower() == "center";
        style.keepsSpaces |= element.tag == GUMBO_TAG_PRE;
        style.headingLevel = headingLevel(element.tag) > 0 ? headingLevel(element.tag) : style.headingLevel;
        context.isNavigation |= element.tag == GUMBO_TAG_SUP || roles.contains(navigation);
        if (element.tag == GUMBO_TAG_A) {
            style.target = m_page.targetOf(attribute(element, "href"));
        }
        if (context.isNavigation) {
            style.target.clear();
        }
        return context;
    }

    ManuscriptWriter& m_writer;
    const Page& m_page;
    qsizetype m_firstLine;
    QHash<const GumboNode*, qint64> m_nextItem;
};

} // namespace

Result<void> read(ManuscriptWriter& writer, const Page& page, qsizetype firstLine)
{
    const QString source = withoutXmlForms(page.text);
    if (nestsTooDeeply(source)) {
        return failure(
            "too-large", page.path,
            Tr::tr("The page has more than the limit of %L1 elements inside each other.").arg(deepestNesting),
            Tr::tr("Close its open tags, or save it as plain text."));
    }
    Reader(writer, page, firstLine).read(Document(source.toUtf8()).root());
    return CancelScope::isCancelled() ? cancelled() : Result<void>();
}

QString decodeEntity(const QByteArray& entity)
{
    ManuscriptWriter writer({});
    Reader(writer, {}, 1).read(Document("<pre>." + entity).root());
    const QString text = writer.manuscript().text.trimmed().mid(1);
    return text.isEmpty() ? " " : text;
}

bool isElementName(const QString& name)
{
    return gumbo_tag_enum(name.toUtf8().constData()) != GUMBO_TAG_UNKNOWN;
}

} // namespace plotloom::html
