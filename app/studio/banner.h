#pragma once

#include "model/core/diagnostic.h"

#include <QFrame>

class QLabel;

namespace plotloom {

/// Errors and warnings across the top of the window, until they are dismissed or replaced.
class Banner : public QFrame {
public:
    Banner();

    /// None hides the banner.
    void report(const Diagnostics& diagnostics);

private:
    QLabel* m_icon;
    QLabel* m_text;
};

} // namespace plotloom
