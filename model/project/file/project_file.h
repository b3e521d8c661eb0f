#pragma once

#include "model/project/edit.h"

// A project is one SQLite file. Each of these opens it, does one transaction and closes it again, so they
// can be called from any thread and other programs can use the file in between.

namespace plotloom {

inline constexpr int projectFormatVersion = 1;

/// Never overwrites. The file appears only once it is complete.
Result<void> createProjectFile(const QString& path, const Project& contents = {});

/// Refuses, untouched, a file that is not a project or is of a newer format. Migrates an older one.
Result<Project> readProjectFile(const QString& path);

} // namespace plotloom
