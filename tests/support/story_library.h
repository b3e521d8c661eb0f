#pragma once

#include "model/project/project.h"

namespace plotloom::test {

/// A project of the Twee books in a folder, with its labels.csv and ratings.csv.
Project storyLibrary(const QString& folder);

} // namespace plotloom::test
