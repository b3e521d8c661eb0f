#pragma once

class QMenu;

namespace plotloom {

/// Adds Cut, Copy, Paste and Select all, which do what their keys would do in the widget with the focus.
void addClipboardEntries(QMenu& menu);

} // namespace plotloom
