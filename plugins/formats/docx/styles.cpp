#include "plugins/formats/docx/styles.h"

namespace plotloom::docx {

QString attribute(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& found : xml.attributes()) {
        if (found.name() == name) {
            return found.value().toString();
        }
    }
    return {};
}

void Format::apply(const QXmlStreamReader& xml)
{
    constexpr int bodyOutlineLevel = 9;
    const QStringView name = xml.name();
    const QString value = attribute(xml);
    if (name == u"b") {
        isBold = value != "0" && value != "false";
    } else if (name == u"jc") {
        isCentred = value == "center";
    } else if (name == u"outlineLvl") {
        headingLevel = value.toUInt() < bodyOutlineLevel ? value.toInt() + 1 : 0;
    } else if (name == u"numId") {
        list = value;
    } else if (name == u"ilvl") {
        listLevel = value.toUShort();
    }
}

Styles::Styles(const QByteArray& styles, const QByteArray& numbering)
{
    // What a document uses without defining it has Word's own meaning.
    for (int level = 1; level <= 6; ++level) {
        m_formats["Heading" + QString::number(level)].headingLevel = level;
    }
    readStyles(styles);
    readNumbering(numbering);
}

void Styles::readStyles(const QByteArray& bytes)
{
    QString style;
    for (QXmlStreamReader xml(bytes); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"style") {
            style = attribute(xml, u"styleId");
        } else if (xml.name() == u"basedOn") {
            const int level = m_formats[style].headingLevel;
            m_formats.insert(style, formatOf(attribute(xml)));
            m_formats[style].headingLevel = level > 0 ? level : m_formats[style].headingLevel;
        } else if (xml.name() == u"name" && attribute(xml).startsWith("heading ", Qt::CaseInsensitive)) {
            m_formats[style].headingLevel = attribute(xml).section(' ', 1).toUShort();
        } else if (!style.isEmpty()) {
            m_formats[style].apply(xml);
        }
    }
}

void Styles::readNumbering(const QByteArray& bytes)
{
    std::pair<QString, int> level;
    QString list;
    for (QXmlStreamReader xml(bytes); !xml.atEnd();) {
        const QStringView name =
            xml.readNext() == QXmlStreamReader::StartElement ? xml.name() : QStringView();
        if (name == u"abstractNum") {
            level.first = attribute(xml, u"abstractNumId");
        } else if (name == u"lvl" || name == u"lvlOverride") {
            level.second = attribute(xml, u"ilvl").toInt();
        } else if (name == u"start") {
            m_levels[level].next = attribute(xml).toInt();
        } else if (name == u"numFmt") {
            m_levels[level].isDecimal = attribute(xml).startsWith("decimal");
        } else if (name == u"lvlText") {
            m_levels[level].pattern = attribute(xml);
        } else if (name == u"num") {
            list = attribute(xml, u"numId");
        } else if (name == u"abstractNumId") {
            level.first = m_definitionOfList[list] = attribute(xml);
        } else if (name == u"startOverride" && level.second == 0) {
            m_restarts[list] = attribute(xml).toInt();
        }
    }
}

QString Styles::takeNumber(const Format& format)
{
    if (!m_definitionOfList.contains(format.list)) {
        return {};
    }
    Level& level = m_levels[{m_definitionOfList[format.list], format.listLevel}];
    if (format.listLevel == 0 && m_restarts.contains(format.list)) {
        level.next = m_restarts.take(format.list);
    }
    const QString placeholder = '%' + QString::number(format.listLevel + 1);
    const QString number = QString(level.pattern).replace(placeholder, QString::number(level.next++));
    return level.isDecimal && !number.contains('%') ? number : QString();
}

} // namespace plotloom::docx
