#include "model/project/models/missing_backends.h"

namespace plotloom {

QList<StoredModel> modelsWithoutBackend(const Project& project, const Registry& registry)
{
    QList<StoredModel> models = project.models;
    models.removeIf(
        [&](const StoredModel& model) { return registry.find(model.kind, model.backend).has_value(); });
    return models;
}

Diagnostic missingBackend(const StoredModel& model)
{
    return {
        Severity::Error, "missing-backend", model.name,
        Tr::tr("This model needs the backend “%1”, which is not available here. The project keeps the model.")
            .arg(excerpt(model.backend)),
        Tr::tr("Add the backend under Plugins or with “plotloom backends add”, or train another model.")};
}

Diagnostics missingBackendNotes(const Project& project, const Registry& registry)
{
    Diagnostics notes;
    for (const StoredModel& model : modelsWithoutBackend(project, registry)) {
        notes += missingBackend(model);
        notes.last().severity = Severity::Note;
    }
    return notes;
}

} // namespace plotloom
