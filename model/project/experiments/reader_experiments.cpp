#include "model/drama/story_data.h"
#include "model/project/experiments/catalogue.h"
#include "model/project/experiments/cell_charts.h"
#include "model/project/experiments/planning_parts.h"
#include "model/project/stories/story_studies.h"

#include <map>

namespace plotloom {
namespace {

const QString storiesKey = "stories";
const QString oracleName = "oracle";

StoryStudyRequest readerRequestOf(const Recipe& recipe)
{
    const QJsonObject& options = recipe.options;
    return {.design = {options["readers"].toInt(), options[storiesKey].toInt(), options["tastes"] == "dense",
                       options["keep"].toDouble(),
                       options["objective"] == "mean" ? Objective::Mean : Objective::Ending, recipe.seed},
            .trainingReaders = options["training-readers"].toInt(),
            .trainingStories = options["training-stories"].toInt()};
}

QList<SettingSpec> readerOptions(const QString& storiesLabel, const QString& storiesHelp)
{
    const ReaderStudyDesign usual;
    return {countOption("readers", Tr::tr("Test readers"), Tr::tr("How many simulated readers are tested."),
                        usual.readers, 1, 1'000'000),
            countOption(storiesKey, storiesLabel, storiesHelp, usual.storiesPerStep, 1, 100),
            choiceOption("tastes", Tr::tr("Tastes"),
                         Tr::tr("Sparse readers like a few play styles, and dense ones all of them."),
                         {"sparse", "dense"}),
            choiceOption("objective", Tr::tr("Aim for"),
                         Tr::tr("What is aimed for and scored: the ending, or the mean over the story."),
                         {"ending", "mean"}),
            keepOption(),
            countOption("training-readers", Tr::tr("Training readers"),
                        Tr::tr("Simulated readers to train on. With 0 it is the project's ratings, or 120 "
                               "simulated readers if it has none."),
                        0, 0, 100'000),
            trainingStoriesOption()};
}

/// The paper's six, in its order, and the backend that is the default here.
Result<void> planReaderModels(Run& run, const Project& project, const Registry& registry)
{
    const StoryStudyRequest request = readerRequestOf(run.recipe);
    QList<Contender> contenders;
    for (const char* id : {"ppca-whole", "nmf-whole", "vector", "ppca", "nmf"}) {
        contenders += Contender{id, id};
    }
    contenders += Contender{"nmf+types", "nmf", {{"labels", true}, {"keep", request.design.keep}}};
    Recipe withDefault = run.recipe;
    withDefault.backends.prepend(registry.find(PluginKind::Stories, {}).value_or(PluginInfo()).id);
    if (request.trainingReaders > 0) {
        run.dataRevision.clear();
    }
    run.setup = digestOfBooks(project.books);
    return cellsOf(withRecipeBackends(contenders, withDefault), run.recipe, registry, 1)
        .and_then([&](const QList<TrialCell>& cells) {
            run.cells = cells;
            return checkStyleLabels(project.books);
        })
        .and_then([&] { return noteData(run, trainingRatings(project, request)); })
        .map([&] {
            run.data = Tr::tr("%1 to train on, and %Ln simulated reader(s) to test on", nullptr,
                              request.design.readers)
                           .arg(run.data);
        });
}

Result<void> planReaderTable(Run& run, const Project& project, const Registry& registry)
{
    return planReaderModels(run, project, registry).map([&] {
        run.cells += TrialCell{.name = oracleName, .trials = QList<Measures>(1)};
    });
}

Result<void> planLearningSpeed(Run& run, const Project& project, const Registry& registry)
{
    return planReaderModels(run, project, registry).map([&] {
        run.axes = {{storiesKey, Tr::tr("Stories read in each step")}};
        const QList<TrialCell> models = std::exchange(run.cells, {});
        for (TrialCell cell : models) {
            for (int stories = 1; stories <= run.recipe.options.value(storiesKey).toInt(); ++stories) {
                cell.chosen[storiesKey] = stories;
                run.cells += cell;
            }
        }
    });
}

Measures readerMeasures(const ReaderStudyResult& result)
{
    Measures measures{
        {"random", result.random}, {"personalised", result.personalised}, {"accuracy", result.accuracy}};
    const QMap<QString, std::optional<double>> extras{{"share", result.share},
                                                      {"first_share", result.firstShare},
                                                      {marginKey("accuracy"), result.accuracyMargin},
                                                      {"p", result.p}};
    for (const auto& [key, value] : extras.asKeyValueRange()) {
        if (value) {
            measures[key] = *value;
        }
    }
    return measures;
}

/// Trains each model once and runs the oracle once for each length of step. For one thread at a time.
class ReaderBench {
public:
    ReaderBench(const Project& project, const Registry& registry, StoryStudyRequest request)
        : m_registry(registry), m_books(project.books), m_request(std::move(request)),
          m_ratings(trainingRatings(project, m_request))
    {
    }

    Result<ReaderStudyResult> measure(const TrialCell& cell, Progress& progress)
    {
        ReaderStudyDesign design = m_request.design;
        design.storiesPerStep = cell.chosen[storiesKey].toInt(design.storiesPerStep);
        if (!m_studies.contains(design.storiesPerStep)) {
            m_studies.emplace(design.storiesPerStep, ReaderStudy::prepare(m_books, design, progress));
        }
        const Result<ReaderStudy>& study = m_studies.at(design.storiesPerStep);
        if (!study || cell.backend.isEmpty()) {
            return study.map(&ReaderStudy::oracle);
        }
        if (!m_models.contains(cell.name)) {
            m_models.emplace(
                cell.name,
                m_registry.find(PluginKind::Stories, cell.backend).and_then([&](const PluginInfo& backend) {
                    return trainStoryModel(backend, m_ratings, m_books, cell.settings.toVariantMap(),
                                           design.seed, progress);
                }));
        }
        return m_models.at(cell.name).and_then(
            [&](const StoryPredictor& model) { return study->run(model, progress); });
    }

private:
    const Registry& m_registry;
    QList<Book> m_books;
    StoryStudyRequest m_request;
    RatingSet m_ratings;
    std::map<int, Result<ReaderStudy>> m_studies;
    std::map<QString, Result<StoryPredictor>> m_models;
};

Result<Trials> prepareReaders(const Run& run, const Project& project, const Registry& registry)
{
    const auto bench = std::make_shared<ReaderBench>(project, registry, readerRequestOf(run.recipe));
    return Trials{[bench](const TrialCell& cell, int /*repeat*/, Progress& progress) {
                      return bench->measure(cell, progress).map(readerMeasures);
                  },
                  true};
}

Findings readerFindings(const Run& run)
{
    using Style = MeasureColumn::Style;
    const QString model = Tr::tr("Model");
    const QString accuracy = Tr::tr("Accuracy");
    Findings findings{
        cellTable(
            run, model,
            {{"random", Tr::tr("Random")},
             {"personalised", Tr::tr("Personalised")},
             {"accuracy", accuracy, Style::MeanAndMargin},
             {"share", Tr::tr("Share")},
             {"first_share", Tr::tr("First share")},
             {"p", Tr::tr("p-value"), Style::PValue}},
            Tr::tr("Accuracy is how often a step of personalised stories beat the random step beside it, "
                   "with its 95% interval. Share is of the oracle's gain, and first share is the same after "
                   "the first step alone. "
                   "The t-test is one-tailed and paired by reader.")),
        {{accuracy, acrossAxisOf(run, model), {accuracy}, seriesOf(run, "accuracy")}}};
    Figure ratings{Tr::tr("Ratings"), acrossAxisOf(run, model), {Tr::tr("Mean rating")}};
    if (run.axes.isEmpty()) {
        ratings.series =
            barsOf(run, {{"random", Tr::tr("Random")}, {"personalised", Tr::tr("Personalised")}});
    } else {
        ratings.up.title = Tr::tr("Mean rating of personalised stories");
        ratings.series = seriesOf(run, "personalised");
    }
    findings.figures += ratings;
    return findings;
}

} // namespace

Experiment readerTableExperiment()
{
    return {.id = "table-3",
            .title = Tr::tr("Table 3: do simulated readers like their stories?"),
            .help = Tr::tr("Simulated readers read random and personalised stories, chosen by each of the "
                           "paper's six models and by the default one. It needs style labels."),
            .options = readerOptions(Tr::tr("Stories a step"),
                                     Tr::tr("How many stories each of the four steps has.")),
            .need = Experiment::Need::Labels,
            .plan = planReaderTable,
            .prepare = prepareReaders,
            .present = readerFindings};
}

Experiment learningSpeedExperiment()
{
    return {.id = "figure-5",
            .title = Tr::tr("Figure 5: how soon is a reader known?"),
            .help = Tr::tr("The accuracy of Table 3, as simulated readers read more and more stories in each "
                           "step. It needs style labels."),
            .options = readerOptions(Tr::tr("Most stories a step"),
                                     Tr::tr("The study is run with steps of one story up to this many.")),
            .need = Experiment::Need::Labels,
            .plan = planLearningSpeed,
            .prepare = prepareReaders,
            .present = readerFindings};
}

} // namespace plotloom
