#include "app/cli/mission_options.h"

#include "model/project/missions/curves.h"

namespace plotloom::cli {

Parameter curvesParameter()
{
    return {.names = "--curve",
            .help = Tr::tr("A curve of the project, a CSV file, or a ready-made shape such as dramatic-arc; "
                           "repeat it for other measures"),
            .type = Parameter::Type::Repeated,
            .isRequired = true};
}

Result<QList<Curve>> curvesAsked(const Call& call, const Project& project)
{
    QList<Curve> curves;
    for (const QString& name : call.texts("--curve")) {
        const auto curve = findCurve(project, name);
        if (!curve) {
            return failure(curve);
        }
        curves += *curve;
    }
    return curves;
}

Parameter spacingParameter()
{
    return {.names = "--spacing",
            .help = Tr::tr("Place challenges by the events' durations (default) or evenly"),
            .choices = {"authored", "even"}};
}

Spacing spacingAsked(const Call& call)
{
    return call.text("--spacing") == "even" ? Spacing::Even : Spacing::Authored;
}

} // namespace plotloom::cli
