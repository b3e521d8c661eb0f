#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace plotloom {

struct Tag {
    QString name;                      ///< In lower case, and with a leading "/" for an end tag.
    QMap<QString, QString> attributes; ///< Decoded.
    QString content;                   ///< Of a script, style or title, exactly as written.
    qsizetype line = 0;
};

/// Whether the first thing in a text is a tag or a comment.
bool startsWithTag(QStringView text);

/// Goes through the tags of HTML without building a tree. Unlike an HTML parser it repairs nothing, so it
/// can tell that a file is cut short. What only looks like a tag, in a script or a comment, is passed over.
class TagScanner {
public:
    explicit TagScanner(QString html) : m_html(std::move(html)) {}

    std::optional<Tag> next();
    /// What stands between the last tag and its end tag, as written. The scan goes on after the end tag.
    /// A tag that ends in "/>", as XML tools write them, has nothing.
    QString readContent(const QString& name);

    /// Whether the text ended inside a tag, a comment or the content of an element.
    bool isCutShort() const { return m_isCutShort; }
    qsizetype line() const { return m_line; }

private:
    void moveTo(qsizetype offset);
    QString readUpTo(QStringView end);
    QString readWord(QStringView stops);
    QChar peekPastSpaces();
    void readAttributes(Tag& tag);

    QString m_html;
    qsizetype m_at = 0;
    qsizetype m_line = 1;
    bool m_isCutShort = false;
    bool m_isAfterEmptyElement = false;
};

} // namespace plotloom
