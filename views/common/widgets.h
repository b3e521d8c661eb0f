#pragma once

#include "views/common/theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

// Small pieces that give every workspace the same look. Roles are styled in resources/studio.qss.

class QToolButton;

namespace plotloom {

/// Shows text as it is, never as markup.
QLabel* makeLabel(const QString& text = {}, theme::Text style = theme::Text::Body);
/// A faint label that wraps.
QLabel* makeHint(const QString& text = {});

/// The object name is how tests find it. The buttons that are made for it show the icon.
QAction* makeAction(QObject* owner, const QString& objectName, const QString& text, const QString& icon = {});

QPushButton* makeButton(const QString& objectName, const QString& text, const QString& icon = {});
QPushButton* makePrimaryButton(const QString& objectName, const QString& text, const QString& icon = {});
/// A button that triggers an action and is enabled with it.
QPushButton* makeButton(QAction* action, bool isPrimary = false);

/// A small flat button with an icon, whose text is its tooltip.
QToolButton* makeToolButton(const QString& objectName, const QString& text, const QString& icon);
/// For an action whose data names its icon.
QToolButton* makeToolButton(QAction* action);

/// Widgets side by side. Null stands for a stretch.
QHBoxLayout* rowOf(const QList<QWidget*>& widgets);

/// Sets the name by which tests find a widget, and the one that screen readers say.
template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Names the page of the manual, such as "writing.md#state", that Help opens while the widget is shown.
template <typename Widget>
Widget* explainedIn(const char* page, Widget* widget)
{
    widget->setProperty("manualPage", page);
    return widget;
}
/// Of the innermost widget that is shown and has one. Empty if there is none.
QString manualPageFor(const QWidget& window);

QFrame* makeFrame(const char* role);

/// A page with a picture, a few words and the buttons that lead on, all centred.
QWidget* makeInvitation(const QIcon& icon, const QString& title, const QString& text,
                        const QList<QWidget*>& buttons);

/// The row of controls along the top of a workspace.
class HeaderBar : public QFrame {
public:
    HeaderBar();

    void add(QWidget* widget, int stretch = 0) { m_row->addWidget(widget, stretch); }
    void addLabelled(const QString& label, QWidget* field);
    void addStretch() { m_row->addStretch(); }

private:
    QHBoxLayout* m_row;
};

/// With the locale's decimal mark or a point, and perhaps a per cent sign.
std::optional<double> typedNumber(QString text);

/// Places, messages and remedies run together, for a label.
QString inOneLine(const Diagnostics& diagnostics);

/// Gives a widget a layout from top to bottom.
QVBoxLayout* stackIn(QWidget* parent, int margin = 0, int spacing = 0);

/// Tooltips guess whether their text is markup. This makes sure that a user's text is shown as it is.
QString plainToolTip(const QString& text);

enum class FileChoice { Open, Save, Folder };

/// Opens a file dialog without blocking. To save, `suggestion` gives the name and the suffix, and
/// may hold any characters. It starts in `folder`, or else where the user last chose a file without one.
void askForFile(QWidget* parent, FileChoice choice, const QString& title, const QStringList& filters,
                const std::function<void(const QString&)>& chosen, const QString& suggestion = {},
                const QString& folder = {});

/// Asks without blocking, and goes on if the user chooses Discard.
void askToDiscard(QWidget* parent, const QString& title, const QString& question,
                  const std::function<void()>& discard);

/// Asks for one line without blocking. A blank answer counts as cancelling.
void askForText(QWidget* parent, const QString& title, const QString& question, const QString& suggestion,
                const std::function<void(const QString&)>& answered);

} // namespace plotloom
