#pragma once

#include "model/core/progress.h"
#include "model/core/source_file.h"
#include "model/prose/manuscript.h"

namespace plotloom::epub {

/// Also true for one that is cut short.
bool isEpub(const SourceFile& file);

/// Reads the documents of the spine in order, each as a part named by its file's stem.
Result<Manuscript> read(const SourceFile& file, Progress& progress);

} // namespace plotloom::epub
