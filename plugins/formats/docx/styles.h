#pragma once

#include <QHash>
#include <QXmlStreamReader>

namespace plotloom::docx {

/// The formatting that matters to the recogniser, from a style or set directly.
struct Format {
    bool isBold = false;
    bool isCentred = false;
    int headingLevel = 0;
    QString list; ///< The id of its automatic numbering.
    int listLevel = 0;

    /// Takes in the property at which the reader stands, if it is one of these.
    void apply(const QXmlStreamReader& xml);
};

/// An attribute by its name without the namespace.
QString attribute(const QXmlStreamReader& xml, QStringView name = u"val");

/// A document's styles and its automatic numbering.
class Styles {
public:
    Styles(const QByteArray& styles, const QByteArray& numbering);

    Format formatOf(const QString& style) const { return m_formats.value(style); }
    /// What Word prints before the next paragraph of this format, such as "12.". Empty if it is no number.
    QString takeNumber(const Format& format);

private:
    struct Level {
        qint64 next = 1;
        bool isDecimal = true;
        QString pattern = "%1";
    };

    void readStyles(const QByteArray& bytes);
    void readNumbering(const QByteArray& bytes);

    QHash<QString, Format> m_formats;
    QHash<QString, QString> m_definitionOfList;
    QHash<std::pair<QString, int>, Level> m_levels; ///< By definition and level.
    QHash<QString, qint64> m_restarts;              ///< By list, until its first item.
};

} // namespace plotloom::docx
