#pragma once

#include "model/core/diagnostic.h"

namespace plotloom {

struct PredictedTable {
    QString csv;
    Diagnostics warnings; ///< About how the queries were read.
};

} // namespace plotloom
