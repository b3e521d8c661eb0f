#pragma once

#include "app/cli/command.h"
#include "model/project/data/population.h"

namespace plotloom::cli {

inline Parameter populationParameter()
{
    return {.names = "--population",
            .help = Tr::tr("Whose data to use (default: everyone's)"),
            .choices = populationNames()};
}

inline Population populationOf(const Call& call)
{
    return populationFromName(call.text("--population")).value_or(Population::Everyone);
}

} // namespace plotloom::cli
