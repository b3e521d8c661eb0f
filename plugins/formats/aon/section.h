#pragma once

#include "model/story/book.h"

#include <QXmlStreamAttributes>

namespace plotloom::aon {

/// Text with XML's white space collapsed, and breaks only between things.
class FlowingText {
public:
    void add(QStringView words);
    /// Asks for at least this many line ends before the next words.
    void breakLines(int count) { m_breaks = std::max(m_breaks, count); }
    const QString& text() const { return m_text; }
    /// What has been added since the text had this size, without the space before it.
    TextSpan since(qsizetype size) const;

private:
    QString m_text;
    int m_breaks = 0;
    bool m_needsSpace = false;
};

/// Turns the elements of one <section>, other than its subsections, into plain text and choices.
class Section {
public:
    QString id;
    bool isNumbered = false;
    qsizetype line = 0;

    void open(const QString& element, const QXmlStreamAttributes& attributes);
    void close();
    void addText(QStringView words);

    QString title() const { return m_title.text(); }
    QString text() const;
    /// Without a name. `names` has the name of each numbered section by its id.
    Passage toPassage(const QHash<QString, QString>& names) const;

private:
    enum class Flow { Body, Title, Footnotes, Dropped };
    struct Element {
        QString name;
        Flow flow = Flow::Body;
    };
    struct Reference {
        QStringList ids;
        bool isPuzzle = false;
        TextSpan sentence;
        TextSpan linkText;
    };

    Flow flowOf(const QString& element) const;
    FlowingText& current();
    void openReference(const QString& element, const QXmlStreamAttributes& attributes);
    Choice toChoice(const Reference& reference, const QString& target) const;

    QList<Element> m_open;
    FlowingText m_body;
    FlowingText m_title;
    FlowingText m_footnotes;
    FlowingText m_dropped;
    QList<Reference> m_references;
    QStringList m_pictures;
    bool m_hasDeadEnd = false;
};

/// "12" for "sect12".
QString nameFromId(const QString& id);

} // namespace plotloom::aon
