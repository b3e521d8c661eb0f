#include "plugins/support/markup/tag_scanner.h"

#include "plugins/support/markup/entities.h"

#include <QStringList>

namespace plotloom {

bool startsWithTag(QStringView text)
{
    return text.trimmed().startsWith('<');
}

std::optional<Tag> TagScanner::next()
{
    static const QStringList rawText{"script", "style", "title", "textarea"};
    for (qsizetype open = m_html.indexOf('<', m_at); open >= 0; open = m_html.indexOf('<', m_at)) {
        moveTo(open + 1);
        const QStringView rest = QStringView(m_html).sliced(m_at);
        if (rest.startsWith(u"!--")) {
            readUpTo(u"-->");
        } else if (!rest.isEmpty() && (rest.front().isLetter() || rest.front() == '/')) {
            Tag tag{.name = rest.first(1).toString().toLower(), .line = m_line};
            ++m_at;
            tag.name += readWord(u"/>").toLower();
            readAttributes(tag);
            if (rawText.contains(tag.name)) {
                tag.content = readContent(tag.name);
            }
            return tag;
        }
    }
    moveTo(m_html.size());
    return std::nullopt;
}

QString TagScanner::readContent(const QString& name)
{
    if (m_isAfterEmptyElement) {
        return {};
    }
    QString content = readUpTo(QString("</" + name));
    readUpTo(u">");
    return content;
}

void TagScanner::moveTo(qsizetype offset)
{
    m_line += QStringView(m_html).sliced(m_at, offset - m_at).count(QChar('\n'));
    m_at = offset;
}

QString TagScanner::readUpTo(QStringView end)
{
    const qsizetype start = m_at;
    const qsizetype found = m_html.indexOf(end, m_at, Qt::CaseInsensitive);
    m_isCutShort = m_isCutShort || found < 0;
    moveTo(found < 0 ? m_html.size() : found + end.size());
    return m_html.mid(start, found < 0 ? -1 : found - start);
}

QString TagScanner::readWord(QStringView stops)
{
    const qsizetype start = m_at;
    while (m_at < m_html.size() && !m_html.at(m_at).isSpace() && !stops.contains(m_html.at(m_at))) {
        ++m_at;
    }
    return m_html.sliced(start, m_at - start);
}

QChar TagScanner::peekPastSpaces()
{
    while (m_at < m_html.size() && m_html.at(m_at).isSpace()) {
        moveTo(m_at + 1);
    }
    return m_at < m_html.size() ? m_html.at(m_at) : QChar();
}

void TagScanner::readAttributes(Tag& tag)
{
    m_isAfterEmptyElement = false;
    for (QChar c = peekPastSpaces(); !c.isNull() && c != '>'; c = peekPastSpaces()) {
        const QString name = readWord(u"=/>").toLower();
        m_isAfterEmptyElement = c == '/';
        if (name.isEmpty()) {
            ++m_at;
            continue;
        }
        QString value;
        if (peekPastSpaces() == '=') {
            ++m_at;
            const QChar quote = peekPastSpaces();
            const bool isQuoted = quote == '"' || quote == '\'';
            m_at += isQuoted ? 1 : 0;
            value = isQuoted ? readUpTo(QStringView(&quote, 1)) : readWord(u">");
        }
        tag.attributes.insert(name, decodeEntities(value));
    }
    readUpTo(u">");
}

} // namespace plotloom
