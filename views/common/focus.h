#pragma once

class QWidget;

namespace plotloom {

/// Whenever the page is given the focus, it hands it on to the target. A focus proxy would too, but Tab would
/// then jump to the target, past every control that comes before it on the page.
void passFocusOn(QWidget* page, QWidget* target);

/// Frames the list, text or canvas to which the keyboard moves the focus, in this window and its dialogs.
/// Buttons and fields show their focus by themselves.
void showFocusRingsIn(QWidget& window);

} // namespace plotloom
