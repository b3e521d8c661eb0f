#pragma once

#include "tests/app/studio/driver.h"

namespace plotloom::test {

/// Shows the welcome page, each workspace of the example with each of its tabs and panes, an import under
/// review, and the dialogs. The visitor gets the window that is in front, and words that say where it is.
void tourStudio(Driver& studio, const std::function<void(QWidget& window, const QString& place)>& visit);

/// Enough to find a widget in the source.
QString describe(const QWidget& widget);

} // namespace plotloom::test
