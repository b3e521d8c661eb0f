#include "model/project/missions/curves.h"

#include "model/core/limits.h"
#include "model/mission/curve_shapes.h"
#include "model/project/missions/mission_design.h"

#include <QFileInfo>

namespace plotloom {
namespace {

Result<CurvesRead> readCurveFile(const QString& path)
{
    return readSourceFile(path, limits::tableBytes).and_then(readCurves);
}

Diagnostics offScaleWarnings(const Project& project, const QList<Curve>& curves, const QString& path)
{
    const auto domain = domainOf(project);
    QStringList names;
    for (const Curve& curve : curves) {
        const bool isOnDomainsScale = domain && (curve.measure.isEmpty() || curve.measure == domain->measure);
        if (curve.isRelative || isOnDomainsScale) {
            const Scale scale = curve.isRelative ? Scale{0, 1} : domain->performance;
            const Scale used = scaleOf(curve.keys, &Curve::Key::performance);
            if (used.low < scale.low || used.high > scale.high) {
                names += curve.name;
            }
        }
    }
    if (names.isEmpty()) {
        return {};
    }
    return {warning(
        "off-scale", path,
        Tr::tr("These curves leave the scale that performance is measured on: %1.").arg(listSome(names)),
        Tr::tr("Move their points onto it in the Missions workspace."))};
}

/// Under its name, or under the one that an import gave it because that was taken.
bool hasCurve(const Project& project, const Curve& curve)
{
    return std::ranges::any_of(project.curves, [&](const Curve& held) {
        return (held.name == curve.name || held.name.startsWith(curve.name + " (")) &&
               held.keys == curve.keys && held.isRelative == curve.isRelative &&
               held.measure == curve.measure;
    });
}

} // namespace

Result<Curve> curveNamed(const Project& project, const QString& name)
{
    const auto named = std::ranges::find(project.curves, name, &Curve::name);
    if (named == project.curves.end()) {
        return failure("unknown-curve", name, Tr::tr("The project has no curve of this name."),
                       project.curves.isEmpty()
                           ? Tr::tr("Add one with: plotloom curve new")
                           : Tr::tr("Give one of: %1.").arg(listSome(namesOf(project.curves))));
    }
    return *named;
}

Result<Curve> findCurve(const Project& project, const QString& nameOrPath)
{
    if (const auto named = curveNamed(project, nameOrPath)) {
        return named;
    }
    if (!QFileInfo::exists(nameOrPath)) {
        QStringList names = namesOf(project.curves);
        for (const CurvePreset& preset : curvePresets()) {
            if (preset.id == nameOrPath) {
                return Curve{.name = preset.id, .keys = preset.keys, .isRelative = true};
            }
            names += preset.id;
        }
        names.removeDuplicates();
        return failure("missing-file", nameOrPath,
                       Tr::tr("There is no such file, and no curve of this name."),
                       Tr::tr("Give a CSV file or one of: %1.").arg(listSome(names)));
    }
    return readCurveFile(nameOrPath).and_then([&](const CurvesRead& read) -> Result<Curve> {
        if (read.curves.size() > 1) {
            return failure("several-curves", nameOrPath,
                           Tr::tr("The file holds several curves: %1.").arg(listSome(namesOf(read.curves))),
                           Tr::tr("Add them with “plotloom curve import”, then give the name of one."));
        }
        return read.curves.first();
    });
}

Curve gentleCurve(const Domain& domain)
{
    Curve curve;
    for (const double position : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        curve.keys += Curve::Key{position, domain.performance.fromUnit(0.85 - 0.15 * position)};
    }
    return curve;
}

Outcome addCurve(const Project& project, Curve curve)
{
    curve.id = newId<CurveId>();
    curve.name = unusedName(curve.name, namesOf(project.curves));
    return {addition(Tr::tr("Add curve"), curve), Tr::tr("Added the curve “%1”.").arg(curve.name)};
}

Result<Outcome> renameCurve(const Project& project, const Curve& curve, const QString& name)
{
    if (name != curve.name && curveNamed(project, name)) {
        return failure("name-taken", name, Tr::tr("Another curve has this name."), Tr::tr("Choose another."));
    }
    Curve renamed = curve;
    renamed.name = name;
    return Outcome{replacement(Tr::tr("Rename curve"), curve, renamed)};
}

Outcome removeCurve(const Curve& curve)
{
    return {removal(Tr::tr("Delete “%1”").arg(curve.name), curve),
            Tr::tr("Deleted the curve “%1”.").arg(curve.name)};
}

Result<Outcome> importCurve(const Project& project, const QString& path)
{
    return readCurveFile(path).map([&](CurvesRead read) {
        read.curves.removeIf([&](const Curve& curve) { return hasCurve(project, curve); });
        if (read.curves.isEmpty()) {
            return Outcome{{},
                           Tr::tr("Nothing was added."),
                           {warning("already-imported", path,
                                    Tr::tr("The project already has each curve of this file."))}};
        }
        QStringList taken = namesOf(project.curves);
        for (Curve& curve : read.curves) {
            curve.id = newId<CurveId>();
            curve.name = unusedName(curve.name, taken);
            taken += curve.name;
        }
        return Outcome{{Tr::tr("Import curves"), {Exchange<Curve>{{}, read.curves}}},
                       read.curves.size() == 1
                           ? Tr::tr("Imported the curve “%1”.").arg(taken.last())
                           : Tr::tr("Imported these curves: %1.").arg(listSome(namesOf(read.curves))),
                       read.warnings + offScaleWarnings(project, read.curves, path)};
    });
}

Diagnostics curveExportWarnings(const QList<Curve>& curves, CurveLayout layout)
{
    QList<Curve> relative = curves;
    relative.removeIf([](const Curve& curve) { return !curve.isRelative; });
    if (layout != CurveLayout::Unreal || relative.isEmpty()) {
        return {};
    }
    return {
        warning("relative-curve", listSome(namesOf(relative)),
                Tr::tr("These values are shares of a player's reach, from 0 to 1, and a curve table has no "
                       "place to say so."))};
}

} // namespace plotloom
