#pragma once

#include "model/core/progress.h"
#include "model/core/source_file.h"
#include "model/prose/manuscript.h"

namespace plotloom::pdf {

/// Fails for a PDF that is truncated, needs a password or has no text.
Result<Manuscript> read(const SourceFile& file, Progress& progress);

} // namespace plotloom::pdf
