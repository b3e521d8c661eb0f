#include "app/cli/command.h"

namespace plotloom::cli {

QList<Command> planCommands()
{
    return {};
}

} // namespace plotloom::cli
