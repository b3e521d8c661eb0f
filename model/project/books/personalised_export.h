#pragma once

#include "model/extension/registry.h"
#include "model/project/project.h"

namespace plotloom {

/// For a personalised format, adds the story model to its complete settings (see portable_model.h). Gives the
/// reason, if the book has to go without.
Result<Diagnostics> addPortableModel(Settings& settings, const Project& project, const Registry& registry,
                                     const Book& book);

} // namespace plotloom
