#include "model/project/serving/served_models.h"

#include "model/core/backend_failure.h"
#include "model/core/cancel_scope.h"
#include "model/core/parallel.h"
#include "model/project/models/skill_training.h"
#include "model/project/models/training.h"

namespace plotloom {
namespace {

template <typename Work>
std::jthread repeatEvery(std::chrono::milliseconds interval, Work work)
{
    return std::jthread([interval, work](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any alarm;
        std::unique_lock lock(mutex);
        while (!alarm.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            work(stop);
        }
    });
}

/// Leaves the other cores to the requests, and to the kernel: with none idle, each sync of a commit waits for
/// a tick of the scheduler.
void onOneCore(const std::function<void()>& work)
{
    // What forEachIndex has shared out is not shared out again.
    forEachIndex(2, [&](qsizetype index) {
        if (index == 0) {
            work();
        }
    });
}

QString chosenModelName(const Project& project, PluginKind kind, const QStringList& names)
{
    const auto found = std::ranges::find_if(
        names, [&](const QString& name) { return project.model(kind, name).has_value(); });
    return found == names.end() ? QString() : *found;
}

Edition editionOf(const Project& project, const Registry& registry, const ModelOptions& options)
{
    StoryOptions stories = options.stories;
    stories.model = chosenModelName(project, PluginKind::Stories, options.names);
    Edition edition{
        .models = project.models,
        .stories = catchingBackendFailure([&] { return StoryLibrary::open(project, registry, stories); }),
        .skillModelName = chosenModelName(project, PluginKind::Skills, options.names)};
    if (const auto model = project.model(PluginKind::Stories, stories.model)) {
        edition.inUse += *model;
    }
    for (const QString& measure : project.plays().measures() + QStringList(QString())) {
        const auto model = findSkillModel(project, edition.skillModelName, measure);
        if (model && !edition.skills.contains(model->id)) {
            edition.inUse += *model;
            edition.skills[model->id] =
                catchingBackendFailure([&] { return loadSkillModel(model, registry); });
        }
    }
    std::ranges::sort(edition.inUse, {}, &StoredModel::id);
    return edition;
}

Diagnostics faultsOf(const Edition& edition)
{
    Diagnostics faults = edition.stories ? edition.stories->warnings() : Diagnostics{edition.stories.error()};
    for (const Result<SkillPredictor>& predictor : edition.skills) {
        if (!predictor) {
            faults += predictor.error();
        }
    }
    return faults;
}

} // namespace

Result<SkillPredictor> Edition::predictorOf(const QString& measure) const
{
    return findSkillModel({.models = inUse}, skillModelName, measure)
        .and_then([this](const StoredModel& model) { return skills.value(model.id); });
}

ServedModels::ServedModels(const LiveProject& project, const Registry& registry, ModelOptions options,
                           Log log)
    : m_project(project), m_registry(registry), m_options(std::move(options)), m_log(std::move(log))
{
    refresh();
    m_refresher =
        repeatEvery(std::chrono::milliseconds(200), [this](const std::stop_token& /*stop*/) { refresh(); });
    if (m_options.retrainEvery.count() > 0) {
        m_retrainer = repeatEvery(m_options.retrainEvery,
                                  [this](const std::stop_token& stop) { onOneCore([&] { retrain(stop); }); });
    }
}

std::shared_ptr<const Edition> ServedModels::edition() const
{
    const std::scoped_lock lock(m_mutex);
    return m_edition;
}

void ServedModels::refresh()
{
    Project project = *m_project.snapshot();
    if (!m_isStale.exchange(false) && project.books == m_booksSeen && project.models == m_modelsSeen) {
        return;
    }
    m_booksSeen = project.books;
    m_modelsSeen = project.models;
    int retrained = 0;
    {
        const std::scoped_lock lock(m_mutex);
        for (StoredModel& model : project.models) {
            if (m_retrained.contains(model.id)) {
                const QString name = model.name;
                model = m_retrained.value(model.id);
                model.name = name;
            }
        }
        retrained = m_finishedRetrainings;
    }
    auto edition = std::make_shared<const Edition>(editionOf(project, m_registry, m_options));
    logOnce(faultsOf(*edition));
    const std::scoped_lock lock(m_mutex);
    m_edition.swap(edition);
    m_retrainings = retrained;
}

void ServedModels::logOnce(const Diagnostics& diagnostics)
{
    QStringList texts;
    for (Diagnostic diagnostic : diagnostics) {
        texts += diagnostic.toText();
        // Every model is out of date as soon as a rating arrives.
        if (diagnostic.code != "out-of-date" && !m_logged.contains(texts.last())) {
            diagnostic.severity = Severity::Warning;
            m_log(diagnostic);
        }
    }
    m_logged = texts;
}

void ServedModels::retrain(const std::stop_token& stop)
{
    Progress progress;
    const std::stop_callback cancel(stop, [&] { progress.cancel(); });
    const CancelScope scope(&progress);
    const auto current = edition();
    for (const StoredModel& model : current->inUse) {
        const auto project = m_project.snapshot();
        const QString revision = project->dataRevision(model.kind);
        if ((model.kind == PluginKind::Stories && !m_options.retrainsStories) ||
            !project->isOutOfDate(model) || std::exchange(m_tried[model.id], revision) == revision) {
            continue;
        }
        const auto trained =
            catchingBackendFailure([&] { return trainAgain(*project, model, *current, progress); });
        if (progress.isCancelled()) {
            return;
        }
        if (!trained) {
            m_log({Severity::Warning,
                   "not-retrained",
                   model.name,
                   Tr::tr("The model could not be trained again, and stays as it was."),
                   {},
                   {trained.error().toText()}});
            continue;
        }
        m_log({Severity::Note, "retrained", model.name, Tr::tr("Trained again on the latest data.")});
        const std::scoped_lock lock(m_mutex);
        m_retrained[model.id] = *trained;
        ++m_finishedRetrainings;
        m_isStale = true;
    }
}

Result<StoredModel> ServedModels::trainAgain(const Project& project, const StoredModel& model,
                                             const Edition& edition, Progress& progress) const
{
    TrainRequest request{.kind = model.kind,
                         .backend = model.backend,
                         .name = model.name,
                         .settings = model.settings.toVariantMap(),
                         .seed = model.seed,
                         .population = model.population};
    if (model.kind == PluginKind::Skills) {
        const auto predictor = edition.skills.value(model.id);
        if (!predictor) {
            return failure(predictor);
        }
        request.measure = predictor->measure;
    }
    return trainModel(project, m_registry, request, progress).map([&](const Outcome& outcome) {
        Project trained;
        outcome.edit.applyTo(trained);
        // Its id keeps its place among the project's models.
        trained.models.last().id = model.id;
        return trained.models.last();
    });
}

} // namespace plotloom
