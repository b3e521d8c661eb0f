#pragma once

#include "model/mission/curve_table.h"
#include "model/mission/domain.h"
#include "model/project/edit.h"

namespace plotloom {

Result<Curve> curveNamed(const Project& project, const QString& name);

/// A curve of the project by name, or else the one curve in a file, or else a ready-made shape.
Result<Curve> findCurve(const Project& project, const QString& nameOrPath);

/// Falls gently through the upper half of the domain's scale.
Curve gentleCurve(const Domain& domain);

/// Adds a copy of the curve, under a name of its own.
Outcome addCurve(const Project& project, Curve curve);

/// Fails if another curve has the name.
Result<Outcome> renameCurve(const Project& project, const Curve& curve, const QString& name);

Outcome removeCurve(const Curve& curve);

/// Adds each curve in a file, under a name of its own.
Result<Outcome> importCurve(const Project& project, const QString& path);

/// Says which of the curves the layout cannot hold whole.
Diagnostics curveExportWarnings(const QList<Curve>& curves, CurveLayout layout);

} // namespace plotloom
