#include "plugins/formats/aon/section.h"

#include "model/story/links.h"
#include "plugins/support/markup/entities.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

namespace plotloom::aon {
namespace {

int linesAround(const QString& element)
{
    static const QSet<QString> paragraphs{
        "p",      "choice",     "deadend",  "puzzle", "combat",      "ul",      "ol",        "dl",
        "table",  "blockquote", "signpost", "poetry", "description", "creator", "publisher", "date",
        "rights", "footnote",   "hr",       "h1",     "h2",          "h3",      "h4",        "h5"};
    static const QSet<QString> lines{"li", "dt", "dd", "tr", "line", "br", "caption"};
    return paragraphs.contains(element) ? 2 : int(lines.contains(element));
}

QString wordsBefore(const QString& element, const QXmlStreamAttributes& attributes)
{
    static const QHash<QString, QString> fixed{{"quote", "‘"},   {"td", " "},    {"th", " "},
                                               {"footref", "†"}, {"month", "-"}, {"day", "-"},
                                               {"ch.apos", "’"}};
    if (element == "enemy-attribute") {
        const QString kind = attributes.value("class").toString().toUpper();
        return ' ' + (kind == "COMBATSKILL" ? "COMBAT SKILL" : kind) + ' ';
    }
    return fixed.value(element, element.startsWith("ch.") ? namedCharacter(element.mid(3)) : QString());
}

/// The last number within the words that is the target's name. Empty if there is none.
TextSpan findNumber(const QString& text, TextSpan words, const QString& target)
{
    static const QRegularExpression number(R"(\d+)");
    TextSpan found;
    for (const QRegularExpressionMatch& match : number.globalMatch(text.mid(words.start, words.length))) {
        if (namesTarget(match.capturedView(), target)) {
            found = {words.start + match.capturedStart(), match.capturedLength()};
        }
    }
    return found;
}

} // namespace

void FlowingText::add(QStringView words)
{
    for (const QChar c : words) {
        if (c == ' ' || c == '\n' || c == '\t') {
            m_needsSpace = true;
            continue;
        }
        if (!m_text.isEmpty() && (m_breaks > 0 || m_needsSpace)) {
            m_text += m_breaks > 0 ? QString(m_breaks, '\n') : QString(' ');
        }
        m_text += c;
        m_breaks = 0;
        m_needsSpace = false;
    }
}

TextSpan FlowingText::since(qsizetype size) const
{
    while (size < m_text.size() && m_text[size].isSpace()) {
        ++size;
    }
    return {size, m_text.size() - size};
}

Section::Flow Section::flowOf(const QString& element) const
{
    const Element parent = m_open.value(m_open.size() - 1);
    if (element == "title" && m_open.size() == 1 && parent.name == "meta") {
        return Flow::Title;
    }
    // <when> words things for one edition, and <otherwise> for the rest.
    const bool isPictureCredit = element == "creator" && m_open.size() > 1;
    if (element == "when" || isPictureCredit) {
        return Flow::Dropped;
    }
    return element == "footnotes" ? Flow::Footnotes : parent.flow;
}

FlowingText& Section::current()
{
    const Flow flow = m_open.value(m_open.size() - 1).flow;
    return *std::array{&m_body, &m_title, &m_footnotes, &m_dropped}[size_t(flow)];
}

void Section::open(const QString& element, const QXmlStreamAttributes& attributes)
{
    m_open += Element{element, flowOf(element)};
    current().breakLines(linesAround(element));
    current().add(wordsBefore(element, attributes));
    m_hasDeadEnd = m_hasDeadEnd || element == "deadend";
    if (element == "instance" && attributes.hasAttribute("src")) {
        m_pictures += attributes.value("src").toString();
    }
    if (m_open.constLast().flow == Flow::Body) {
        openReference(element, attributes);
    }
}

void Section::openReference(const QString& element, const QXmlStreamAttributes& attributes)
{
    if (element == "choice" || element == "puzzle") {
        const QString ids =
            attributes.value("idref").toString() + ' ' + attributes.value("idrefs").toString();
        m_references += Reference{.ids = ids.split(' ', Qt::SkipEmptyParts),
                                  .isPuzzle = element == "puzzle",
                                  .sentence = {m_body.text().size()}};
        if (element == "choice" && m_references.constLast().ids.isEmpty()) {
            m_hasDeadEnd = true; // Some translations write a death as a choice that leads nowhere.
        }
    } else if (element == "link-text" && !m_references.isEmpty() &&
               m_references.last().sentence.length == 0) {
        m_references.last().linkText = {m_body.text().size()};
    }
}

void Section::close()
{
    const Element element = m_open.constLast();
    if (element.name == "quote" || element.name == "enemy") {
        current().add(element.name == "quote" ? u"’" : u":");
    }
    if (element.flow == Flow::Body && !m_references.isEmpty() && m_references.last().sentence.length == 0) {
        Reference& reference = m_references.last();
        if (element.name == "choice" || element.name == "puzzle") {
            reference.sentence = m_body.since(reference.sentence.start);
        } else if (element.name == "link-text") {
            reference.linkText = m_body.since(reference.linkText.start);
        }
    }
    current().breakLines(linesAround(element.name));
    m_open.removeLast();
}

void Section::addText(QStringView words)
{
    current().add(words);
}

QString Section::text() const
{
    return m_footnotes.text().isEmpty() ? m_body.text() : m_body.text() + "\n\n† " + m_footnotes.text();
}

Choice Section::toChoice(const Reference& reference, const QString& target) const
{
    static const QRegularExpression lastPunctuation(R"([\s,;:–—]{1,8}$)");
    const QString& text = m_body.text();
    const auto& [ids, isPuzzle, sentence, linkText] = reference;
    Choice choice{.target = target, .label = text.mid(sentence.start, sentence.length).simplified()};
    if (isPuzzle) {
        choice.isSecret = true;
        return choice;
    }
    const TextSpan number = findNumber(text, linkText.length > 0 ? linkText : sentence, target);
    if (number.length > 0 || linkText.length > 0) {
        choice.mentions = {number.length > 0 ? number : linkText};
    }
    const bool endsWithLink = linkText.length > 0 && sentence.end() - linkText.end() <= 1;
    if (endsWithLink && linkText.start > sentence.start) {
        choice.label =
            text.mid(sentence.start, linkText.start - sentence.start).simplified().remove(lastPunctuation);
    }
    return choice;
}

Passage Section::toPassage(const QHash<QString, QString>& names) const
{
    Passage passage{.text = text()};
    for (const Reference& reference : m_references) {
        for (const QString& target : reference.ids) {
            passage.choices += toChoice(reference, names.value(target, nameFromId(target)));
        }
    }
    if (m_hasDeadEnd && passage.isEnding()) {
        passage.tags += endingTag;
    }
    if (!m_pictures.isEmpty()) {
        passage.metadata["illustrations"] = QJsonArray::fromStringList(m_pictures);
    }
    return passage;
}

QString nameFromId(const QString& id)
{
    return id.startsWith("sect") && id.size() > 4 ? id.mid(4) : id;
}

} // namespace plotloom::aon
