#pragma once

#include <CLI/App.hpp>

namespace plotloom::cli {

/// Replaces CLI11's English headings and messages. Commands that are added afterwards inherit this.
void translateParser(CLI::App& program);

} // namespace plotloom::cli
