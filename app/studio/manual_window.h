#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace plotloom {

/// The installed manual in a window of its own, with a list of its pages that a search narrows.
class ManualWindow : public QWidget {
public:
    explicit ManualWindow(QWidget* parent);

    /// Such as "writing.md" or "writing.md#state". Empty for the first page.
    void open(const QString& page);

private:
    void listPages();
    void search();
    void markPage(const QUrl& url);

    QLineEdit* m_search;
    QListWidget* m_pages;
    QTextBrowser* m_text;
};

} // namespace plotloom
