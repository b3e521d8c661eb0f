#pragma once

#include <QFrame>
#include <QIcon>
#include <QPointer>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace plotloom {

/// A search field over the window, with the entries that match beneath it. Enter runs one; Escape or a click
/// elsewhere closes it.
class Palette : public QFrame {
public:
    struct Entry {
        QString text;
        QString detail; ///< Shown beside the text, such as a shortcut.
        QIcon icon;
        std::function<void()> run;
    };

    /// Shows itself over the window of `over`, and deletes itself when it closes.
    Palette(QWidget* over, const QString& prompt, QList<Entry> entries);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void finish(int row);

    QList<Entry> m_entries;
    QList<qsizetype> m_shown;
    QPointer<QWidget> m_hadFocus;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace plotloom
