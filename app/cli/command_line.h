#pragma once

#include "model/extension/registry.h"

#include <iosfwd>

namespace plotloom::cli {

enum ExitStatus { Success = 0, BadInput = 1, WrongCall = 2 };

/// Runs one command. The arguments do not include the program's name.
ExitStatus runCommandLine(const QStringList& arguments, const Registry& registry, std::istream& in,
                          std::ostream& out, std::ostream& err);

} // namespace plotloom::cli
