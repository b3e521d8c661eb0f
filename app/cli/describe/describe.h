#pragma once

#include "app/cli/command.h"

// Files that describe the commands. They are made from the commands while building, so they cannot go stale.

namespace plotloom::cli {

/// In roff.
QString manualPage(const QList<Command>& commands, const QString& version);
QString bashCompletion(const QList<Command>& commands);

} // namespace plotloom::cli
