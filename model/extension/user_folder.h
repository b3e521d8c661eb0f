#pragma once

#include <QString>

namespace plotloom {

/// Where the user's own backends are kept: PLOTLOOM_USER_DIR, or else "plotloom" among their settings.
QString userFolder();

/// For native plugins.
QString userPluginFolder();
/// One JSON file for each registered program.
QString userProgramFolder();

/// Where this installation keeps the files that come with the programs.
QString sharedFolder();
/// The Python helper and its examples.
QString pythonFolder();

} // namespace plotloom
