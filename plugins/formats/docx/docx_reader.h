#pragma once

#include "model/core/progress.h"
#include "model/core/source_file.h"
#include "model/prose/manuscript.h"

namespace plotloom::docx {

/// Also true for one that is cut short, encrypted or in the old binary format, which read() explains.
bool isWordFile(const SourceFile& file);

Result<Manuscript> read(const SourceFile& file, Progress& progress);

} // namespace plotloom::docx
