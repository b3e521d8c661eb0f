#include "plugins/formats/docx/body_reader.h"

#include <QRegularExpression>

namespace plotloom::docx {
namespace {

/// The bookmark that a field such as `REF name \h` or `HYPERLINK \l "name"` leads to.
QString targetOfField(const QString& instruction)
{
    static const QRegularExpression reference(R"(^\s*(?:REF|PAGEREF|HYPERLINK\s+\\l)\s+"?([^\s"]+))");
    const QString bookmark = reference.match(instruction).captured(1);
    return bookmark.isEmpty() ? QString() : '#' + bookmark;
}

class BodyReader {
public:
    BodyReader(ManuscriptWriter& writer, const QByteArray& bytes, Styles& styles)
        : m_writer(writer), m_xml(bytes), m_styles(styles)
    {
    }

    const QXmlStreamReader& xml() const { return m_xml; }

    void readNext()
    {
        const QXmlStreamReader::TokenType token = m_xml.readNext();
        if (token == QXmlStreamReader::StartElement) {
            enter(m_xml.name());
        } else if (token == QXmlStreamReader::EndElement) {
            leave(m_xml.name());
        }
    }

private:
    void enter(QStringView name)
    {
        // A fallback repeats the text box before it.
        if (name == u"del" || name == u"moveFrom" || name == u"Fallback") {
            m_xml.skipCurrentElement();
        } else if (name == u"p") {
            m_paragraph = {};
            if (std::exchange(m_cellGoesOn, false)) {
                m_writer.endLine();
            }
        } else if (name == u"pPr") {
            readParagraphFormat();
        } else if (name == u"r") {
            m_run = m_paragraph;
        } else if (name == u"rStyle") {
            m_run.isBold = m_run.isBold || m_styles.formatOf(attribute(m_xml)).isBold;
        } else if (name == u"b") {
            m_run.apply(m_xml);
        } else if (name == u"tc") {
            ++m_cellDepth;
            m_writer.startCell();
        } else {
            readText(name);
            readLink(m_xml.name());
        }
    }

    void readText(QStringView name)
    {
        if (name == u"t") {
            write(m_xml.readElementText(QXmlStreamReader::IncludeChildElements));
        } else if (name == u"tab") {
            write(u"\t");
        } else if (name == u"noBreakHyphen") {
            write(u"-");
        } else if (name == u"br" || name == u"cr") {
            m_writer.breakLine();
        } else if (name == u"lastRenderedPageBreak") {
            m_writer.startPage();
        }
    }

    void readLink(QStringView name)
    {
        if (name == u"bookmarkStart") {
            m_writer.addAnchor('#' + attribute(m_xml, u"name"));
        } else if (name == u"hyperlink" && !attribute(m_xml, u"anchor").isEmpty() &&
                   attribute(m_xml, u"id").isEmpty()) {
            m_target = '#' + attribute(m_xml, u"anchor");
        } else if (name == u"fldSimple") {
            m_target = targetOfField(attribute(m_xml, u"instr"));
        } else if (name == u"instrText") {
            m_instruction += m_xml.readElementText(QXmlStreamReader::IncludeChildElements);
        } else if (name == u"fldChar") {
            m_target =
                attribute(m_xml, u"fldCharType") == "separate" ? targetOfField(m_instruction) : QString();
            m_instruction.clear();
        }
    }

    void readParagraphFormat()
    {
        for (int depth = 1; depth > 0 && !m_xml.atEnd();) {
            depth -= m_xml.readNext() == QXmlStreamReader::EndElement ? 1 : 0;
            if (!m_xml.isStartElement()) {
                continue;
            }
            if (m_xml.name() == u"rPr" || m_xml.name() == u"pPrChange") {
                m_xml.skipCurrentElement();
                continue;
            }
            ++depth;
            if (m_xml.name() == u"pStyle") {
                m_paragraph = m_styles.formatOf(attribute(m_xml));
            }
            m_paragraph.apply(m_xml);
        }
        if (const QString number = m_styles.takeNumber(m_paragraph); !number.isEmpty()) {
            m_run = m_paragraph;
            write(QString(number + ' '));
        }
    }

    void leave(QStringView name)
    {
        if (name == u"hyperlink" || name == u"fldSimple") {
            m_target.clear();
        } else if (name == u"tc") {
            --m_cellDepth;
            m_cellGoesOn = false;
            m_writer.endCell();
        } else if (name == u"p" && m_cellDepth > 0) {
            m_cellGoesOn = true;
        } else if (name == u"tr") {
            m_writer.endLine();
        } else if (name == u"p" || name == u"tbl") {
            m_writer.endParagraph();
        }
    }

    void write(QStringView text)
    {
        // The entries of a table of contents are not choices.
        m_writer.write(text, {.isBold = m_run.isBold,
                              .isCentred = m_paragraph.isCentred,
                              .keepsSpaces = true,
                              .headingLevel = m_paragraph.headingLevel,
                              .target = m_target.startsWith("#_Toc") ? QString() : m_target});
    }

    ManuscriptWriter& m_writer;
    QXmlStreamReader m_xml;
    Styles& m_styles;
    Format m_paragraph;
    Format m_run;
    QString m_target;
    QString m_instruction;
    int m_cellDepth = 0;
    bool m_cellGoesOn = false; ///< A paragraph of the cell has ended, so any further one starts a line.
};

} // namespace

Result<void> readBody(ManuscriptWriter& writer, const SourceFile& part, Styles& styles, Progress& progress)
{
    BodyReader reader(writer, part.bytes, styles);
    const QXmlStreamReader& xml = reader.xml();
    while (!xml.atEnd()) {
        reader.readNext();
        if (!progress.report(double(xml.characterOffset()), double(part.bytes.size()))) {
            return cancelled();
        }
    }
    if (xml.hasError()) {
        return failure("damaged-file", placeOf(part.path, xml.lineNumber()),
                       Tr::tr("The document is damaged: %1").arg(xml.errorString()),
                       Tr::tr("Open it in Word and save it again."));
    }
    return {};
}

} // namespace plotloom::docx
