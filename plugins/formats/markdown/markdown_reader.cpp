#include "plugins/formats/markdown/markdown_reader.h"

#include "model/core/cancel_scope.h"
#include "plugins/formats/markdown/markdown_source.h"
#include "plugins/support/html/html_reader.h"

#include <QRegularExpression>

#include <md4c.h>

namespace plotloom::markdown {
namespace {

class Reader {
public:
    Reader(ManuscriptWriter& writer, const Page& page)
        : m_writer(writer), m_page(page), m_source(prepared(page.text).toUtf8())
    {
    }

    Result<void> read()
    {
        const MD_PARSER parser{
            .flags = MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS,
            .enter_block = [](MD_BLOCKTYPE type, void* detail,
                              void* self) { return static_cast<Reader*>(self)->enterBlock(type, detail); },
            .leave_block = [](MD_BLOCKTYPE type, void*,
                              void* self) { return static_cast<Reader*>(self)->leaveBlock(type); },
            .enter_span = [](MD_SPANTYPE type, void* detail,
                             void* self) { return static_cast<Reader*>(self)->setSpan(type, detail, true); },
            .leave_span = [](MD_SPANTYPE type, void* detail,
                             void* self) { return static_cast<Reader*>(self)->setSpan(type, detail, false); },
            .text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size,
                       void* self) { return static_cast<Reader*>(self)->addText(type, {text, size}); }};
        md_parse(m_source.constData(), MD_SIZE(m_source.size()), &parser, this);
        return m_result;
    }

private:
    int enterBlock(MD_BLOCKTYPE type, const void* detail)
    {
        separate(type, true);
        if (type == MD_BLOCK_H) {
            m_style.headingLevel = int(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
            m_headingAnchor = m_writer.manuscript().anchors.size();
            m_writer.addAnchor({});
        } else if (type == MD_BLOCK_HTML) {
            m_htmlBlock = QString();
        }
        m_style.keepsSpaces = type == MD_BLOCK_CODE;
        return 0;
    }

    int leaveBlock(MD_BLOCKTYPE type)
    {
        if (type == MD_BLOCK_H) {
            nameHeading();
        } else if (type == MD_BLOCK_HTML) {
            m_result = html::read(m_writer, {m_page.path, m_page.name, *m_htmlBlock},
                                  m_line - m_htmlBlock->count('\n') + 1);
            m_htmlBlock.reset();
        }
        m_style = {};
        separate(type, false);
        if (CancelScope::isCancelled()) {
            m_result = cancelled();
        }
        return m_result ? 0 : 1;
    }

    void separate(MD_BLOCKTYPE type, bool isEntering)
    {
        if (type == MD_BLOCK_TD || type == MD_BLOCK_TH) {
            isEntering ? m_writer.startCell() : m_writer.endCell();
        } else if (type == MD_BLOCK_LI || type == MD_BLOCK_TR || type == MD_BLOCK_THEAD ||
                   type == MD_BLOCK_TBODY) {
            m_writer.endLine();
        } else {
            m_writer.endParagraph();
        }
    }

    void nameHeading()
    {
        Manuscript& manuscript = m_writer.manuscript();
        Manuscript::Anchor& anchor = manuscript.anchors[m_headingAnchor];
        const QString slug = m_declaredId.isEmpty()
                                 ? slugOf(QStringView(manuscript.text).sliced(anchor.offset))
                                 : m_declaredId;
        const int earlier = m_slugUses[slug]++;
        anchor.id = m_page.anchorId(earlier == 0 ? slug : slug + '-' + QString::number(earlier));
        m_declaredId.clear();
    }

    int setSpan(MD_SPANTYPE type, const void* detail, bool isEntering)
    {
        if (type == MD_SPAN_STRONG) {
            m_style.isBold = isEntering;
        } else if (type == MD_SPAN_EM) {
            m_style.isItalic = isEntering;
        } else if (type == MD_SPAN_A) {
            const MD_ATTRIBUTE& address = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
            if (isEntering) {
                m_linkStart = m_writer.manuscript().text.size();
            } else if (!m_style.target.isEmpty() && m_writer.manuscript().text.size() == m_linkStart) {
                // A link without words is a choice all the same.
                m_writer.write(u"→", m_style);
            }
            m_style.target =
                isEntering ? m_page.targetOf(QString::fromUtf8(address.text, address.size)) : QString();
        }
        return 0;
    }

    /// Only text that points into the source has a line; md4c also passes constants of its own.
    void locate(QByteArrayView text)
    {
        const char* counted = m_source.constData() + m_counted;
        if (std::greater_equal()(text.data(), counted) && std::less()(text.data(), m_source.constEnd())) {
            m_line += std::count(counted, text.data(), '\n');
            m_counted = text.data() - m_source.constData();
        }
    }

    int addText(MD_TEXTTYPE type, QByteArrayView bytes)
    {
        locate(bytes);
        const QString text = QString::fromUtf8(bytes);
        if (m_htmlBlock) {
            *m_htmlBlock += text;
        } else if (type == MD_TEXT_BR || (type == MD_TEXT_SOFTBR && nextLineIsItem())) {
            m_writer.breakLine();
        } else if (type == MD_TEXT_SOFTBR) {
            m_writer.wrapLine();
        } else if (type != MD_TEXT_HTML || !takeTag(text)) {
            m_writer.setOrigin(m_page.path, m_line);
            m_writer.write(type == MD_TEXT_ENTITY ? html::decodeEntity(bytes.toByteArray()) : withoutId(text),
                           m_style);
        }
        return 0;
    }

    bool nextLineIsItem() const
    {
        static const QRegularExpression item(R"(^\n\h*\d+\\[.)])");
        const qsizetype lineEnd = m_source.indexOf('\n', m_counted);
        return lineEnd >= 0 && QString::fromUtf8(m_source.mid(lineEnd, 20)).contains(item);
    }

    /// Takes the anchor from a heading such as "The mill {#mill}".
    QString withoutId(const QString& text)
    {
        static const QRegularExpression id(R"(\{#([^\s{}]++)[^{}]*+\}\s*$)");
        const QRegularExpressionMatch match =
            m_style.headingLevel > 0 ? id.match(text) : QRegularExpressionMatch();
        m_declaredId = match.hasMatch() ? match.captured(1) : m_declaredId;
        return match.hasMatch() ? text.first(match.capturedStart()) : text;
    }

    /// Says whether this is a tag or a comment, rather than words in angle brackets.
    bool takeTag(const QString& tag)
    {
        static const QRegularExpression element(R"(^<(/?)(\w+))");
        static const QRegularExpression attribute(
            R"re(\b(id|name|href)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re");
        const QRegularExpressionMatch match = element.match(tag);
        const QString name = match.captured(2).toLower();
        if (!html::isElementName(name)) {
            return tag.startsWith("<!--");
        }
        if (name == "br") {
            m_writer.breakLine();
        } else if (name == "a") {
            m_style.target.clear();
        } else if (name == "b" || name == "strong") {
            m_style.isBold = match.capturedLength(1) == 0;
        }
        for (const QRegularExpressionMatch& found : attribute.globalMatch(tag)) {
            if (found.captured(1) == "href") {
                m_style.target = m_page.targetOf(found.captured(2));
            } else {
                m_writer.addAnchor(m_page.anchorId(found.captured(2)));
            }
        }
        return true;
    }

    ManuscriptWriter& m_writer;
    const Page& m_page;
    const QByteArray m_source;
    Result<void> m_result;
    ManuscriptWriter::Style m_style;
    qsizetype m_line = 1;
    qsizetype m_counted = 0; ///< The offset in the source up to which lines are counted.
    qsizetype m_linkStart = 0;
    qsizetype m_headingAnchor = 0;
    QString m_declaredId;
    QHash<QString, int> m_slugUses;
    std::optional<QString> m_htmlBlock;
};

} // namespace

Result<void> read(ManuscriptWriter& writer, const Page& page)
{
    writer.manuscript().title = declaredTitle(page.text);
    writer.manuscript().keepsEmphasis = true;
    return Reader(writer, page).read();
}

} // namespace plotloom::markdown
