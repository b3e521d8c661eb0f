#pragma once

#include "views/common/studio.h"

namespace plotloom {

struct FileExport {
    QString title;      ///< Of the dialog.
    QString filter;     ///< Such as "Tables (*.csv)".
    QString suggestion; ///< A file name with its suffix.
    /// For the suffix that was chosen. Runs off the GUI thread, so it may only use what it captures by value.
    std::function<Result<QByteArray>(const QString& suffix)> contents;
    Diagnostics warnings;
};

/// Asks where to, then makes the contents and writes them in a job.
void offerExport(Studio& studio, QWidget* parent, const FileExport& file);

/// The same for a table, whose kind is the suggestion's suffix.
void offerTableExport(Studio& studio, QWidget* parent, const QString& suggestion,
                      const std::function<Result<QString>()>& text);

} // namespace plotloom
