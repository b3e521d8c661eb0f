#include "app/cli/table_output.h"
#include "model/project/data/data_import.h"
#include "model/project/experiments/cell_charts.h"
#include "model/project/stories/story_studies.h"

namespace plotloom::cli {
namespace {

Result<StoryStudyRequest> requestOf(const Call& call)
{
    StoryStudyRequest request{.backends = call.texts("--backend"), .models = call.texts("--model")};
    ReaderStudyDesign& design = request.design;
    design.readers = int(call.number("--readers", design.readers));
    design.storiesPerStep = int(call.number("--stories", design.storiesPerStep));
    design.isDense = call.text("--tastes") == "dense";
    design.objective = call.text("--objective") == "mean" ? Objective::Mean : Objective::Ending;
    design.seed = call.seed();
    request.trainingReaders = int(call.number("--training-readers", request.trainingReaders));
    request.trainingStories = int(call.number("--training-stories", request.trainingStories));

    const SettingSpec keep{.key = "--keep", .type = SettingSpec::Type::Number, .maximum = 0.99};
    const auto kept = resolveSettings(
        {keep}, {{keep.key, call.has(keep.key) ? call.text(keep.key) : QVariant(design.keep)}});
    if (!kept) {
        return failure(kept);
    }
    design.keep = kept->first().toDouble();
    return call.settings().map([&](const Settings& settings) {
        request.settings = settings;
        return request;
    });
}

/// The project with the labels of --labels, which are not stored.
Result<Project> projectOf(const Call& call, Progress& progress)
{
    auto project = call.project();
    if (!project || !call.has("--labels")) {
        return project;
    }
    return importStyleLabels(*project, call.text("--labels"), progress).map([&](const Outcome& outcome) {
        call.report(outcome.warnings);
        outcome.edit.applyTo(*project);
        return *project;
    });
}

QJsonArray toJson(const QList<StoryStudyRow>& rows)
{
    const auto orNull = [](std::optional<double> value) { return value ? QJsonValue(*value) : QJsonValue(); };
    QJsonArray json;
    for (const auto& [name, backend, settings, result] : rows) {
        json += QJsonObject{{"name", name},
                            {"backend", backend},
                            {"settings", QJsonObject::fromVariantMap(settings)},
                            {"random", result.random},
                            {"personalised", result.personalised},
                            {"accuracy", result.accuracy},
                            {"share", orNull(result.share)},
                            {"first_share", orNull(result.firstShare)}};
    }
    return json;
}

TextTable storyStudyTable(const QList<StoryStudyRow>& rows)
{
    const auto figure = [](std::optional<double> value) { return value ? fixedText(*value, 3) : "–"; };
    TextTable table{.header = {Tr::tr("Model"), Tr::tr("Random"), Tr::tr("Personalised"), Tr::tr("Accuracy"),
                               Tr::tr("Share"), Tr::tr("First share")}};
    table.setLocalFrom(1);
    for (const StoryStudyRow& row : rows) {
        const ReaderStudyResult& result = row.result;
        table.rows += QStringList{row.name,
                                  figure(result.random),
                                  figure(result.personalised),
                                  figure(result.accuracy),
                                  figure(result.share),
                                  figure(result.firstShare)};
    }
    return table;
}

Result<void> runStudy(const Call& call)
{
    Progress progress;
    const auto request = requestOf(call);
    if (!request) {
        return failure(request);
    }
    return projectOf(call, progress)
        .and_then([&](const Project& project) {
            return studyStories(project, call.registry(), *request, progress);
        })
        .map([&](const QList<StoryStudyRow>& rows) {
            if (call.has("--json")) {
                call.print(toJson(rows));
            } else {
                printResults(call, storyStudyTable(rows));
            }
        });
}

} // namespace

Command storyStudy()
{
    return {
        .parameters =
            {{"--backend", Tr::tr("A backend to train and measure; repeat it for each"),
              Parameter::Type::Repeated},
             settingsParameter(),
             {"--model", Tr::tr("A stored model to measure; repeat it for each"), Parameter::Type::Repeated},
             {"--labels", Tr::tr("Stories: a table of style labels, for this study only")},
             wholeNumber("--readers", Tr::tr("Stories: how many simulated readers (default 1000)"), 1,
                         1'000'000),
             wholeNumber("--stories", Tr::tr("Stories: how many in each of the four steps (default 5)"), 1,
                         100),
             {.names = "--tastes",
              .help = Tr::tr("Stories: readers like a few play styles (default) or all"),
              .choices = {"sparse", "dense"}},
             {"--keep", Tr::tr("Stories: how much of its parent's label a prefix keeps (default 0.2)")},
             {.names = "--objective",
              .help = Tr::tr("Stories: aim for and score the ending (default) or the mean over the story"),
              .choices = {"ending", "mean"}},
             wholeNumber("--training-readers",
                         Tr::tr("Stories: train on so many simulated readers, not on the project's ratings"),
                         1, 100'000),
             wholeNumber("--training-stories", Tr::tr("Stories: how many each of those reads (default 10)"),
                         1, 1000),
             seedParameter(),
             tableFormatParameter(),
             jsonParameter()},
        .run = runStudy};
}

} // namespace plotloom::cli
