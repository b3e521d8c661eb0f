#include "model/extension/conformance.h"

#include "model/core/backend_failure.h"
#include "model/core/cancel_scope.h"
#include "model/core/limits.h"
#include "model/extension/conformance_subject.h"
#include "model/extension/registry.h"

#include <array>
#include <future>

namespace plotloom {
namespace conformance {
namespace {

constexpr std::array personas{Persona::Newcomer, Persona::High, Persona::Low, Persona::Stranger};

/// All that a model says of all the personas. A missing deviation is -1.
std::vector<double> behaviourOf(const Specimen& model)
{
    std::vector<double> numbers;
    for (const Persona persona : personas) {
        for (const Prediction& answer : model.answers(persona)) {
            numbers.insert(numbers.end(), {answer.value, answer.deviation.value_or(-1)});
        }
    }
    return numbers;
}

Result<void> demand(bool holds, const QString& otherwise, const QString& remedy = {})
{
    return holds ? Result<void>() : failure("nonconforming", {}, otherwise, remedy);
}

Result<void> checkAnswersAreSound(const Specimen& model)
{
    const auto isSound = [](const Prediction& answer) {
        const double deviation = answer.deviation.value_or(0);
        return std::isfinite(answer.value) && std::isfinite(deviation) && deviation >= 0;
    };
    const auto isAnswered = [&](Persona persona) {
        const std::vector<Prediction> answers = model.answers(persona);
        return answers.size() == model.queryCount() && std::ranges::all_of(answers, isSound);
    };
    return demand(std::ranges::all_of(personas, isAnswered),
                  Tr::tr("Not every query got one finite prediction."),
                  Tr::tr("Also answer for players without a history, and for what training did not meet."));
}

/// Catches what a backend throws.
Result<void> guarded(const std::function<Result<void>()>& check)
{
    try {
        return catchingBackendFailure(check);
    } catch (const std::exception& error) {
        return failure(
            "backend-crashed", {},
            Tr::tr("The backend threw an exception: %1").arg(QString::fromLocal8Bit(error.what())));
    }
}

class Suite {
public:
    explicit Suite(const Subject& subject) : m_subject(subject) {}

    Result<void> training()
    {
        return train({}).and_then([&](std::unique_ptr<Specimen> model) {
            m_model = std::move(model);
            return checkAnswersAreSound(*m_model);
        });
    }

    Result<void> determinism()
    {
        const auto first = train({});
        const auto second = train({});
        if (!first || !second) {
            return failure(first ? second : first);
        }
        return demand((*first)->save() == (*second)->save() && behaviourOf(**first) == behaviourOf(**second),
                      Tr::tr("The same data, settings and seed gave two different models."),
                      Tr::tr("Draw all random numbers from the seed, and keep clocks out of the model."));
    }

    Result<void> saving()
    {
        const QByteArray saved = m_model->save();
        const auto loaded = m_subject.load(saved);
        if (!loaded || loaded->save() != saved || behaviourOf(*loaded) != behaviourOf(*m_model)) {
            return demand(false, Tr::tr("The model is not the same after it is saved and loaded."),
                          Tr::tr("Save all that predictions depend on."));
        }
        return demand(!m_subject.load({}) && !m_subject.load(saved.first(saved.size() / 2)),
                      Tr::tr("A saved model that was cut short was loaded."),
                      Tr::tr("Refuse damaged bytes."));
    }

    Result<void> foldIn()
    {
        const auto sumFor = [&](Persona persona) {
            double sum = 0;
            for (const Prediction& answer : m_model->answers(persona)) {
                sum += answer.value;
            }
            return sum;
        };
        const QByteArray saved = m_model->save();
        const double newcomer = sumFor(Persona::Newcomer);
        if (sumFor(Persona::High) <= sumFor(Persona::Low)) {
            return demand(
                false,
                Tr::tr("A player whose history is all high is not predicted above one whose history "
                       "is all low."),
                Tr::tr("Work out a player’s state from their history, and predict from it."));
        }
        return demand(sumFor(Persona::Newcomer) == newcomer && m_model->save() == saved,
                      Tr::tr("Folding in one player changed the model for others."),
                      Tr::tr("Keep what is known of a player in their state."));
    }

    Result<void> consistency()
    {
        const QString contradiction = m_model->contradiction();
        return demand(contradiction.isEmpty(), contradiction);
    }

    Result<void> threads()
    {
        constexpr int rounds = 5;
        const std::vector<double> alone = behaviourOf(*m_model);
        std::array<std::future<bool>, 4> runs;
        for (std::future<bool>& run : runs) {
            run = std::async(std::launch::async, [&, progress = CancelScope::current()] {
                const CancelScope scope(progress);
                bool isSame = true;
                for (int round = 0; round < rounds; ++round) {
                    isSame = isSame && behaviourOf(*m_model) == alone;
                }
                return isSame;
            });
        }
        return demand(std::ranges::all_of(runs, [](std::future<bool>& run) { return run.get(); }),
                      Tr::tr("Several threads at once got other predictions than one alone."),
                      Tr::tr("Change nothing in a model once it is trained."));
    }

    Result<void> cancelling()
    {
        Progress progress;
        progress.cancel();
        const auto model = m_subject.train({}, progress);
        return demand(!model && model.error().code == cancelled().value().code,
                      Tr::tr("Training went on although it was cancelled."),
                      Tr::tr("Report progress now and then, and stop when the answer is no."));
    }

    Result<void> degenerateData()
    {
        const QList<std::pair<QString, Sample>> samples{
            {Tr::tr("A single row"), {.players = 1, .rowsEach = 1}},
            {Tr::tr("A single player"), {.players = 1}},
            {Tr::tr("One row for each player"), {.rowsEach = 1}},
            {Tr::tr("All values the same"), {.players = 4, .low = 3, .high = 3}},
            {Tr::tr("All values zero"), {.players = 4, .low = 0, .high = 0}},
            {Tr::tr("Huge values of either sign"), {4, 8, -limits::magnitude, limits::magnitude}},
            {Tr::tr("Tiny values"), {4, 8, 0, 1 / limits::magnitude}}};
        for (const auto& [name, sample] : samples) {
            if (auto checked = guarded(std::bind_front(&Suite::learnOrRefuse, this, sample)); !checked) {
                checked.error().place = name;
                return checked;
            }
        }
        return {};
    }

private:
    Result<std::unique_ptr<Specimen>> train(const Sample& sample) const
    {
        Progress progress;
        return m_subject.train(sample, progress);
    }

    Result<void> learnOrRefuse(const Sample& sample) const
    {
        const auto model = train(sample);
        if (model) {
            return checkAnswersAreSound(**model);
        }
        const QStringList breakdowns{"backend-crashed", "backend-hung", "backend-nonsense",
                                     "missing-program"};
        return breakdowns.contains(model.error().code) || model.error().message.isEmpty() ? failure(model)
                                                                                          : Result<void>();
    }

    const Subject& m_subject;
    std::unique_ptr<Specimen> m_model;
};

Result<Conformance> runSuite(const Subject& subject, Progress& progress)
{
    struct Check {
        QString name;
        QString title;
        Result<void> (Suite::*run)();
    };
    const QList<Check> checks{
        {"training", Tr::tr("Trains, and answers every query"), &Suite::training},
        {"determinism", Tr::tr("The same seed gives the same model"), &Suite::determinism},
        {"save-load", Tr::tr("Saving and loading keep the model"), &Suite::saving},
        {"fold-in", Tr::tr("Learns a new player without retraining"), &Suite::foldIn},
        {"consistency", Tr::tr("Its answers agree with each other"), &Suite::consistency},
        {"threads", Tr::tr("Serves several threads at once"), &Suite::threads},
        {"cancelling", Tr::tr("Training can be cancelled"), &Suite::cancelling},
        {"degenerate-data", Tr::tr("Learns from degenerate data, or says why not"), &Suite::degenerateData}};
    const CancelScope scope(&progress);
    Suite suite(subject);
    Conformance results;
    for (const Check& check : checks) {
        const Result<void> outcome = guarded(std::bind_front(check.run, &suite));
        results += ConformanceResult{check.name, check.title,
                                     outcome ? std::nullopt : std::optional(outcome.error())};
        if (!progress.report(double(results.size()), double(checks.size()))) {
            return cancelled();
        }
        if (results.constFirst().fault) {
            break;
        }
    }
    return results;
}

} // namespace
} // namespace conformance

Result<Conformance> verifyBackend(const StoryBackend& backend, const Settings& settings, Seed seed,
                                  Progress& progress)
{
    return conformance::runSuite(*conformance::subjectOf(backend, settings, seed), progress);
}

Result<Conformance> verifyBackend(const SkillBackend& backend, const Settings& settings, Seed seed,
                                  Progress& progress)
{
    return conformance::runSuite(*conformance::subjectOf(backend, settings, seed), progress);
}

Result<Conformance> verifyBackend(const PluginInfo& backend, const Settings& settings, Seed seed,
                                  Progress& progress)
{
    return resolveSettings(backend.settings, settings).and_then([&](const Settings& all) {
        const auto verify = [&](const auto* loaded) { return verifyBackend(*loaded, all, seed, progress); };
        return backend.kind == PluginKind::Stories ? loadPlugin<StoryBackend>(backend).and_then(verify)
                                                   : loadPlugin<SkillBackend>(backend).and_then(verify);
    });
}

bool hasPassed(const Conformance& results)
{
    return std::ranges::none_of(results, [](const ConformanceResult& result) { return bool(result.fault); });
}

QString summaryOf(const Conformance& results)
{
    if (results.constFirst().fault) {
        return Tr::tr("It failed the first check, which the others depend on.");
    }
    const auto failed =
        std::ranges::count_if(results, [](const ConformanceResult& result) { return bool(result.fault); });
    return failed == 0 ? Tr::tr("All %1 checks passed.").arg(results.size())
                       : Tr::tr("%1 of %2 checks failed.").arg(failed).arg(results.size());
}

} // namespace plotloom
