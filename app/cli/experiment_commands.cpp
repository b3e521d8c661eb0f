#include "app/cli/population_parameter.h"
#include "app/cli/run_output.h"
#include "model/project/experiments/experiment.h"
#include "model/project/file/shared_file.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace plotloom::cli {
namespace {

/// Stores a run as it goes, so that one that is interrupted can be resumed. Results are worth printing even
/// if the file cannot be written, so that is only a warning.
class RunKeeper {
public:
    RunKeeper(const Call& call, const Project& project)
        : m_call(call), m_file(call.text("PROJECT"), project), m_isStoring(!call.has("--no-store"))
    {
        m_sinceNote.start();
    }

    void keep(const Run& run)
    {
        constexpr int noteEveryMs = 5000;
        store(runEdit(m_file.project(), run));
        if (run.isUnfinished() && m_sinceNote.hasExpired(noteEveryMs)) {
            m_call.report({{Severity::Note, "progress", run.name, run.status()}});
            m_sinceNote.restart();
        }
    }

    void discard(const Run& run)
    {
        if (const Record* record = findById(m_file.project().records, run.id)) {
            store(removal(run.name, *record));
        }
    }

private:
    void store(const Edit& edit)
    {
        if (const auto written = m_isStoring ? m_file.write(edit) : Edit(); !written) {
            m_isStoring = false;
            m_call.report(
                {warning("not-stored", m_call.text("PROJECT"),
                         Tr::tr("The experiment goes on, but is not stored."), written.error().message)});
        }
    }

    const Call& m_call;
    SharedFile m_file;
    bool m_isStoring;
    QElapsedTimer m_sinceNote;
};

Result<void> finishRun(const Call& call, const Project& project, const Run& begun)
{
    RunKeeper keeper(call, project);
    Progress progress;
    const auto run =
        continueRun(begun, project, call.registry(), [&](const Run& state) { keeper.keep(state); }, progress);
    if (run && run->failedCells() == run->cells.size()) {
        if (!findById(project.records, run->id)) {
            keeper.discard(*run);
        }
        return failure("all-failed", run->name, Tr::tr("Every cell failed."), run->cells.first().failure);
    }
    return run.and_then([&](const Run& done) { return printRun(call, project, done); });
}

/// The options of all sweeps, or of all ready-made experiments.
QList<Parameter> optionParameters(bool ofSweeps)
{
    QList<Parameter> parameters;
    for (const Experiment& experiment : experiments()) {
        for (const SettingSpec& option :
             (experiment.id == sweepId) == ofSweeps ? experiment.options : QList<SettingSpec>()) {
            const QString owner = ofSweeps ? kindName(experiment.kind) : experiment.id;
            const QString usual = option.defaultValue.toString();
            const QString use = usual.isEmpty() ? owner : owner + ": " + usual;
            const auto known = std::ranges::find(parameters, "--" + option.key, &Parameter::names);
            if (known == parameters.end()) {
                parameters += Parameter{.names = "--" + option.key,
                                        .help = option.help + " (" + use + ')',
                                        .choices = option.choices};
            } else {
                known->help.insert(known->help.size() - 1, "; " + use);
            }
        }
    }
    return parameters;
}

Result<Recipe> recipeOf(const Call& call, const QString& experiment, PluginKind kind)
{
    Recipe recipe{.experiment = experiment,
                  .kind = kind,
                  .backends = call.texts("--backend"),
                  .varied = call.texts("--vary"),
                  .population = populationOf(call),
                  .seed = call.seed()};
    for (const Parameter& option : optionParameters(experiment == sweepId)) {
        if (call.has(option.names)) {
            recipe.options[option.names.mid(2)] = call.text(option.names);
        }
    }
    return call.settings().map([&](const Settings& settings) {
        recipe.settings = QJsonObject::fromVariantMap(settings);
        return recipe;
    });
}

Result<void> startRun(const Call& call, const QString& experiment, PluginKind kind)
{
    return call.project().and_then([&](const Project& project) {
        return recipeOf(call, experiment, kind)
            .and_then([&](const Recipe& recipe) {
                return planRun(project, call.registry(), recipe, call.text("--name"));
            })
            .and_then([&](const Run& run) { return finishRun(call, project, run); });
    });
}

Result<void> startReadyMade(const Call& call)
{
    const auto experiment = std::ranges::find(experiments(), call.text("EXPERIMENT"), &Experiment::id);
    return startRun(call, experiment->id, experiment->kind);
}

Result<void> resumeRun(const Call& call)
{
    return call.project().and_then([&](const Project& project) {
        return findRun(project, call.text("--run")).and_then([&](const Run& run) {
            return finishRun(call, project, run).map_error([&](Diagnostic why) {
                if (why.code == "data-changed") {
                    why.remedy += '\n' + commandOf(run.recipe, call.text("PROJECT"));
                }
                return why;
            });
        });
    });
}

Parameter readyMadeParameter()
{
    Parameter parameter{.names = "EXPERIMENT", .isRequired = true};
    for (const Experiment& experiment : experiments()) {
        if (experiment.id != sweepId) {
            parameter.choices += experiment.id;
            parameter.help += experiment.title + '\n';
        }
    }
    parameter.help.chop(1);
    return parameter;
}

} // namespace

QList<Command> experimentCommands()
{
    const QList<Parameter> common{
        {"--set",
         Tr::tr("A setting as KEY=VALUE, or for one backend as BACKEND:KEY=VALUE; repeat it for each"),
         Parameter::Type::Repeated},
        populationParameter(),
        seedParameter(),
        {"--name", Tr::tr("The name to store it under")},
        {"--no-store", Tr::tr("Leave the project as it is"), Parameter::Type::Flag},
        tableFormatParameter(),
        jsonParameter()};
    const QList<Parameter> ofSweep{
        projectParameter(),
        kindParameter(),
        {"--backend", Tr::tr("A backend's id; repeat it to compare several"), Parameter::Type::Repeated},
        {"--vary",
         Tr::tr(
             "KEY=VALUES, once or twice. KEY is a setting, training-percent or training-players. VALUES are "
             "such as 3..9, 0.1..0.5:0.1, 1..1000x10 or 1,2,5"),
         Parameter::Type::Repeated}};
    const QList<Parameter> ofReadyMade{
        projectParameter(),
        readyMadeParameter(),
        {"--backend", Tr::tr("A further backend to measure; repeat it for each"), Parameter::Type::Repeated}};
    return {{sweepId, Tr::tr("Measure backends and settings on held-out data"),
             ofSweep + optionParameters(true) + common,
             [](const Call& call) { return startRun(call, sweepId, call.kind()); }},
            {"experiment run", Tr::tr("Run a ready-made experiment"),
             ofReadyMade + optionParameters(false) + common, startReadyMade},
            {"experiment resume",
             Tr::tr("Finish a stored experiment, and try its failed cells again"),
             {projectParameter(), runParameter(), tableFormatParameter(), jsonParameter()},
             resumeRun}};
}

} // namespace plotloom::cli
