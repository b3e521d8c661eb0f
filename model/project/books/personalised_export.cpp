#include "model/project/books/personalised_export.h"

#include "model/drama/portable_model.h"
#include "model/project/models/story_training.h"
#include "model/project/models/training.h"

namespace plotloom {

Result<Diagnostics> addPortableModel(Settings& settings, const Project& project, const Registry& registry,
                                     const Book& book)
{
    if (!settings.value(personaliseSetting).toBool() || !settings.contains(storyModelSetting)) {
        return {};
    }
    const QString name = settings[storyModelSetting].toString();
    const auto stored = project.model(PluginKind::Stories, name);
    if (!stored && name.isEmpty()) {
        return Diagnostics{
            {Severity::Note, "not-personalised", book.name,
             Tr::tr("The project has no story model, so readers make every choice themselves."),
             Tr::tr("Import the ratings that they save, train a model, and export again.")}};
    }
    const QString remedy =
        Tr::tr("Choose another model, or turn off the setting “%1”.").arg(personaliseSetting);
    auto predictor = loadStoryModel(project, registry, name);
    if (!predictor) {
        predictor.error().remedy = stored ? remedy : predictor.error().remedy;
        return failure(predictor);
    }
    const QJsonObject model = portableModel(*predictor, book);
    if (model.isEmpty()) {
        return failure("not-portable", stored->name,
                       Tr::tr("Models of the backend “%1” cannot run in a browser. Those of the built-in "
                              "backends can.")
                           .arg(stored->backend),
                       remedy);
    }
    if (std::ranges::count(predictor->vocabulary().points(), book.id, &PlotPoint::book) == 0) {
        return Diagnostics{
            warning("not-personalised", book.name,
                    Tr::tr("The model knows nothing of this book, so readers make every choice themselves."),
                    Tr::tr("Import the ratings that they save, train a model, and export again."))};
    }
    settings[portableModelSetting] = model;
    return staleModelWarning(project, PluginKind::Stories, name);
}

} // namespace plotloom
