#pragma once

#include <QTextBrowser>

namespace plotloom {

/// Shows a Markdown page of the manual. Its headings can be linked to, and its pictures fit the width.
class ManualText : public QTextBrowser {
public:
    ManualText();

    /// As GitHub makes it, so that the manual's links work in both places.
    static QString anchorOf(const QString& heading);

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& url) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void styleBlocks();
    void styleTables();
    void fitPictures();
};

} // namespace plotloom
