#pragma once

#include "model/core/id.h"
#include "model/core/source_file.h"

namespace plotloom {

/// The performance that a designer wants over a mission, from position 0 to 1.
struct Curve {
    struct Key {
        double position = 0;
        double performance = 0;

        bool operator==(const Key&) const = default;
    };

    CurveId id;
    QString name;
    QList<Key> keys; ///< At least one, in order of position.

    /// Straight between keys, and level beyond the first and the last.
    double at(double position) const;

    bool operator==(const Curve&) const = default;
};

/// From a table of position and performance. The curve is named after the file.
Result<Curve> readCurve(const SourceFile& file);

} // namespace plotloom
