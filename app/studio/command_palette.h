#pragma once

#include "views/common/studio.h"

class QMenuBar;

namespace plotloom {

/// Offers every passage of the project, those of the current book first, and every command of the menus.
void openPalette(Studio& studio, QMenuBar& menus);

} // namespace plotloom
