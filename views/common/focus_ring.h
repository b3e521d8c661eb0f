#pragma once

class QWidget;

namespace plotloom {

/// Frames the list, text or canvas to which the keyboard moves the focus, in this window and its dialogs.
/// Buttons and fields show their focus by themselves.
void showFocusRingsIn(QWidget& window);

} // namespace plotloom
