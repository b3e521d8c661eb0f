#include "model/project/data/population.h"
#include "model/project/experiments/catalogue.h"
#include "model/project/experiments/cell_charts.h"
#include "model/project/experiments/planning_parts.h"
#include "model/project/stories/recorded_readings.h"
#include "model/study/reader_study.h"

#include <array>

namespace plotloom {
namespace {

const QString groupKey = "readers";

/// One reader's ratings of the endings in each of the four steps.
struct StudiedReader {
    std::array<QList<double>, 4> steps;
    bool isReturning = false;
    bool isSimulated = false;

    QList<double> random() const { return steps[0] + steps[3]; }
    QList<double> personalised() const { return steps[1] + steps[2]; }
};

/// Those who have rated, and whose every rating has been excluded.
QSet<QString> excludedReaders(const Project& project)
{
    const RatingSet ratings = project.ratings();
    const QStringList known = project.players(PluginKind::Stories).names.names();
    QSet<QString> excluded(known.begin(), known.end());
    for (const Rating& row : ratings.rows) {
        excluded -= ratings.players.names[row.player];
    }
    return excluded;
}

bool countsInStudy(const RecordedReading& reading)
{
    const bool isMeantPersonalised = reading.step == 2 || reading.step == 3;
    return reading.step >= 1 && reading.step <= 4 && reading.isFinished && !reading.ratings.isEmpty() &&
           reading.isPersonalised == isMeantPersonalised;
}

/// Those who have finished a story of each sort.
QList<StudiedReader> studiedReaders(const Project& project, Population population)
{
    const QSet<QString> excluded = excludedReaders(project);
    QMap<QString, StudiedReader> byName;
    for (const RecordedReading& reading : recordedReadings(project)) {
        if (countsInStudy(reading) && belongsTo(population, reading.isSimulated) &&
            !excluded.contains(reading.player)) {
            const bool isFirst = !byName.contains(reading.player);
            StudiedReader& reader = byName[reading.player];
            reader.steps.at(size_t(reading.step - 1)) += reading.ratings.last();
            reader.isReturning = isFirst ? reading.isReturning : reader.isReturning;
            reader.isSimulated = reading.isSimulated;
        }
    }
    QList<StudiedReader> readers = byName.values();
    readers.removeIf([](const StudiedReader& reader) {
        return reader.random().isEmpty() || reader.personalised().isEmpty();
    });
    return readers;
}

Measures groupMeasures(const QList<StudiedReader>& readers)
{
    Measures measures{{"readers", double(readers.size())}};
    QMap<QString, QList<double>> samples;
    QList<double> gains;
    const auto mean = [](const QList<double>& ratings) { return estimateOf(ratings).mean; };
    for (const StudiedReader& reader : readers) {
        samples["random"] += reader.random();
        samples["personalised"] += reader.personalised();
        gains += mean(reader.personalised()) - mean(reader.random());
        for (const auto& [personalised, random] : {std::pair(1, 0), std::pair(2, 3)}) {
            if (!reader.steps.at(personalised).isEmpty() && !reader.steps.at(random).isEmpty()) {
                samples["accuracy"] +=
                    beatsRandom(mean(reader.steps.at(personalised)), mean(reader.steps.at(random))) ? 1 : 0;
            }
        }
    }
    for (const auto& [measure, values] : samples.asKeyValueRange()) {
        measures[measure] = mean(values);
    }
    if (const auto test = pairedTTest(gains)) {
        measures.insert({{"t", test->t}, {"p", test->oneTailed}});
    }
    return measures;
}

Result<void> planRecordedStudy(Run& run, const Project& project, const Registry& /*registry*/)
{
    const QList<StudiedReader> readers = studiedReaders(project, run.recipe.population);
    if (readers.isEmpty()) {
        return failure(
            "no-readings", {},
            Tr::tr("Nobody has finished both a random and a personalised story in the blind study."),
            Tr::tr("Serve the project in study mode, and give its address to some readers."));
    }
    const int simulated = int(std::ranges::count(readers, true, &StudiedReader::isSimulated));
    run.data =
        Tr::tr("recorded readings of %1").arg(describeCrowd(int(readers.size()) - simulated, simulated));
    run.isMixed = simulated > 0 && simulated < readers.size();
    for (const QString group : {"all", "returning", "new"}) {
        run.cells += TrialCell{.name = group, .chosen = {{groupKey, group}}, .trials = QList<Measures>(1)};
    }
    return {};
}

Result<Trials> prepareRecordedStudy(const Run& run, const Project& project, const Registry& /*registry*/)
{
    return Trials{[all = studiedReaders(project, run.recipe.population)](
                      const TrialCell& cell, int /*repeat*/, Progress& /*progress*/) -> Result<Measures> {
        const QString group = cell.chosen[groupKey].toString();
        QList<StudiedReader> readers = all;
        readers.removeIf([&](const StudiedReader& reader) {
            return group != "all" && reader.isReturning != (group == "returning");
        });
        return groupMeasures(readers);
    }};
}

Findings recordedFindings(const Run& stored)
{
    const QHash<QString, QString> titles{
        {"all", Tr::tr("All")}, {"returning", Tr::tr("Returning")}, {"new", Tr::tr("New")}};
    Run run = stored;
    for (TrialCell& cell : run.cells) {
        cell.name = titles.value(cell.name, cell.name);
    }
    using Style = MeasureColumn::Style;
    const QString group = Tr::tr("Readers");
    return {
        cellTable(run, group,
                  {{"readers", Tr::tr("Count"), Style::Count},
                   {"random", Tr::tr("Random")},
                   {"personalised", Tr::tr("Personalised")},
                   {"accuracy", Tr::tr("Accuracy")},
                   {"t", Tr::tr("t"), Style::Mean, 2},
                   {"p", Tr::tr("p-value"), Style::PValue}},
                  Tr::tr("A story scores the rating of its ending. Accuracy is how often a step of "
                         "personalised stories beat the random step beside it. The t-test is one-tailed and "
                         "paired by reader; it needs two readers whose gains differ.")),
        {{Tr::tr("Ratings"),
          acrossAxisOf(run, group),
          {Tr::tr("Mean rating")},
          barsOf(run, {{"random", Tr::tr("Random")}, {"personalised", Tr::tr("Personalised")}})}}};
}

} // namespace

Experiment recordedStudyExperiment()
{
    return {.id = "table-2",
            .title = Tr::tr("Table 2: do people like their stories?"),
            .help = Tr::tr("Random against personalised stories for new and returning readers, from the "
                           "readings that the blind web study has recorded."),
            .need = Experiment::Need::Readings,
            .plan = planRecordedStudy,
            .prepare = prepareRecordedStudy,
            .present = recordedFindings};
}

} // namespace plotloom
