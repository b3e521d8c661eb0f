#pragma once

#include "views/common/theme.h"

#include <QTextEdit>

namespace plotloom {

/// A column of text at a comfortable width. All text is inserted as plain text.
class ProseView : public QTextEdit {
public:
    explicit ProseView(const QString& objectName);

    /// Gives the position at which the paragraph starts.
    int addParagraph(const QString& text, theme::Text style, const QColor& colour, int spaceAbove);
    /// One paragraph for each line that is not blank, with Markdown emphasis.
    void addProse(const QString& text, const QColor& colour);

    /// Scrolls so that a position stands at the top, as far as the text allows.
    void scrollTo(int position);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace plotloom
