#pragma once

#include "model/core/diagnostic.h"

#include <QFrame>
#include <QMultiHash>

class QAction;
class QLabel;
class QPushButton;
class QScrollArea;

namespace plotloom {

/// Errors and warnings across the foot of the window, until they are dismissed or replaced.
class Banner : public QFrame {
public:
    Banner();

    /// None hides the banner.
    void report(const Diagnostics& diagnostics);
    Diagnostics shown() const { return isHidden() ? Diagnostics() : m_reported; }
    /// Shows a button for the action with every report of this code.
    void offer(const QString& code, QAction* action);

private:
    Diagnostics m_reported;
    QLabel* m_icon;
    QLabel* m_text;
    QScrollArea* m_scroller;
    QMultiHash<QString, QPushButton*> m_offers;
};

} // namespace plotloom
