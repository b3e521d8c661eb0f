#pragma once

#include "model/prose/manuscript.h"

namespace plotloom {

/// Builds a manuscript from running text and markup, and keeps its lists in order whatever the nesting.
class ManuscriptWriter {
public:
    /// What holds for a run of text.
    struct Style {
        bool isBold = false;
        bool isItalic = false;
        bool isCentred = false;
        bool keepsSpaces = false; ///< Otherwise each run of spaces and line ends is one space.
        int headingLevel = 0;
        QString target; ///< Of a hyperlink.
    };

    explicit ManuscriptWriter(const QString& path) { m_manuscript.path = path; }

    void write(QStringView text, const Style& style);
    void breakLine();
    /// A line end that stands for a space.
    void wrapLine();
    /// Makes sure that what follows starts a line, or a paragraph.
    void endLine() { endWith(1); }
    void endParagraph() { endWith(2); }
    /// A table's row is a line, with tabs between its cells. A cell that could be a whole section starts a
    /// line.
    void startCell();
    void endCell();
    void startPage();
    void startPart(const QString& name);
    void addAnchor(const QString& id);
    /// Says where in the source the next text stands.
    void setOrigin(const QString& path, qsizetype line);

    Manuscript& manuscript() { return m_manuscript; }

private:
    void endWith(qsizetype lineEnds);
    void addHints(TextSpan span, const Style& style);

    Manuscript m_manuscript;
    QList<qsizetype> m_cellStarts; ///< Of the open cells, from the outermost.
};

} // namespace plotloom
