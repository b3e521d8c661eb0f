#pragma once

#include "model/project/data/data_import.h"
#include "views/common/studio.h"

namespace plotloom {

/// Imports in the background, and asks about whatever the file leaves in doubt. `takesFailure` may deal with
/// a failure in its own way, and says whether it did.
void importTable(Studio& studio, QWidget* dialogParent, const QString& path, const TableImport& import,
                 TableOptions options = {},
                 const std::function<bool(const Diagnostic&, const TableOptions&)>& takesFailure = {});

/// Puts a failure as a question if it is one, and else reports it. `answered` gets the options with the
/// answer.
void askAboutTable(Studio& studio, QWidget* dialogParent, Diagnostic doubt, const TableOptions& options,
                   const std::function<void(const TableOptions&)>& answered);

/// Those of the files that hold tables, in lower case.
QStringList tableSuffixes();

} // namespace plotloom
