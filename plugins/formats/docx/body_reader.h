#pragma once

#include "model/core/progress.h"
#include "model/core/source_file.h"
#include "model/prose/manuscript_writer.h"
#include "plugins/formats/docx/styles.h"

namespace plotloom::docx {

/// Adds the paragraphs of one part of a document, as they read with all tracked changes accepted.
Result<void> readBody(ManuscriptWriter& writer, const SourceFile& part, Styles& styles, Progress& progress);

} // namespace plotloom::docx
