#include "model/project/example.h"

#include "model/core/csv.h"
#include "model/core/limits.h"
#include "model/drama/ratings_table.h"
#include "model/mission/plays_table.h"
#include "model/project/books/book_transfer.h"
#include "model/project/data/data_import.h"
#include "model/project/missions/curves.h"
#include "model/project/missions/mission_design.h"
#include "model/project/models/training.h"
#include "model/study/simulated_players.h"
#include "model/study/simulated_readers.h"

#include <QDateTime>
#include <QDir>

#include <cmath>

namespace plotloom {
namespace {

QStringList filesIn(const QString& folder)
{
    QStringList paths;
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Name)) {
        paths += folder + '/' + name;
    }
    return paths;
}

/// Telemetry of a racing game, in columns of its own. Each track is harder than the last, traffic makes any
/// of them harder, and drivers differ in talent and improve.
QString simulatedRaceLog(Seed seed)
{
    constexpr int drivers = 80;
    const QStringList tracks{"Meadow", "Orchard", "Harbour", "Dunes",   "Marsh",
                             "Bridge", "Quarry",  "Canyon",  "Glacier", "Summit"};
    const QDateTime launch = QDateTime::fromString("2025-03-01T18:00:00Z", Qt::ISODate);
    QString csv = csvLine({"started_at", "user_id", "track", "traffic", "lap_score", "device", "simulated"});
    for (int driver = 1; driver <= drivers; ++driver) {
        Random random(seed, quint32(driver));
        // The studio starts on the first driver, who should be an ordinary one.
        const double talent = driver == 1 ? 0 : random.normal(0, 0.6);
        const QString device = random.chance(0.5) ? "desktop" : "console";
        QDateTime time = launch;
        const int races = 16 + random.below(8);
        for (int race = 0; race < races; ++race) {
            time = time.addSecs(120 + random.below(7200));
            const int track = random.below(tracks.size());
            const int traffic = random.below(3);
            const double form =
                1.8 + talent + 0.02 * race - 0.25 * track - 0.7 * traffic + random.normal(0, 0.3);
            csv += csvLine({time.toString(Qt::ISODate), "driver-" + QString::number(driver), tracks[track],
                            QString::number(traffic),
                            QString::number(std::lround(100 / (1 + std::exp(-form)))), device, "yes"});
        }
    }
    return csv;
}

/// Builds a project from the bundled sources. After a step fails, the rest do nothing.
class Builder {
public:
    Builder(const Registry& registry, Progress& progress) : m_registry(registry), m_progress(progress) {}

    void addLabelledBooks(const QStringList& paths, const QString& labels)
    {
        for (const QString& path : paths) {
            apply([&](const Project& project) {
                return readBookFile(m_registry, {path}, m_progress).and_then([&](const ImportedBooks& books) {
                    return addBooks(project, books);
                });
            });
        }
        apply([&](const Project& project) { return importStyleLabels(project, labels, m_progress); });
    }

    void addRatings(int readers, int storiesEach, Seed seed)
    {
        apply([&](const Project& project) -> Result<Outcome> {
            return Outcome{
                addition({}, RatingBatch{newId<BatchId>(), Tr::tr("Simulated readers"),
                                         simulateRatings(project.books, readers, storiesEach, seed)})};
        });
    }

    void addDomainAndPlays(int players, int mostMissions, Seed seed)
    {
        apply([](const Project& project) { return importDomain(project, spellBattles); });
        apply([&](const Project& project) {
            return domainOf(project)
                .and_then(
                    [&](const Domain& domain) { return simulatePlays(domain, players, mostMissions, seed); })
                .map([](const PlayLog& log) {
                    return Outcome{
                        addition({}, PlayBatch{newId<BatchId>(), Tr::tr("Simulated learners"), log})};
                });
        });
    }

    void apply(const std::function<Result<Outcome>(const Project&)>& step)
    {
        const auto outcome = m_project.and_then(step);
        if (outcome) {
            outcome->edit.applyTo(*m_project);
        } else {
            m_project = failure(outcome);
        }
    }

    const Result<Project>& project() const { return m_project; }

private:
    const Registry& m_registry;
    Progress& m_progress;
    Result<Project> m_project;
};

} // namespace

Result<Project> buildExample(const Registry& registry, Seed seed, Progress& progress)
{
    Builder builder(registry, progress);
    builder.addLabelledBooks(filesIn(":/example/books"), ":/example/labels.csv");
    builder.addRatings(120, 10, seed);
    builder.addDomainAndPlays(100, 5, seed);
    for (const QString& path : filesIn(":/example/curves")) {
        builder.apply([&](const Project& project) { return importCurve(project, path); });
    }
    for (const PluginKind kind : {PluginKind::Stories, PluginKind::Skills}) {
        builder.apply([&](const Project& project) {
            return trainModel(project, registry, {.kind = kind, .seed = seed}, progress);
        });
    }
    return builder.project();
}

Result<QStringList> writeSampleFiles(const Registry& registry, const QString& folder, Seed seed)
{
    const QString gamebook = ":/example/sample/gamebook.txt";
    Progress progress;
    Builder builder(registry, progress);
    builder.addLabelledBooks({gamebook}, ":/example/sample/labels.csv");
    builder.addRatings(100, 5, seed);
    builder.addDomainAndPlays(60, 3, seed);
    const Result<Project>& project = builder.project();
    if (!project) {
        return failure(project);
    }

    const auto bundled = [](const QString& path) {
        return readSourceFile(path, limits::bookBytes).value().bytes;
    };
    const QDir target(folder);
    const QMap<QString, QByteArray> files{
        {target.filePath("gamebook.txt"), bundled(gamebook)},
        {target.filePath("story.twee"), bundled(filesIn(":/example/books").constLast())},
        {target.filePath("ratings.csv"), ratingsToCsv(project->ratings(), project->books).toUtf8()},
        {target.filePath("plays.csv"), playsToCsv(project->plays()).toUtf8()},
        {target.filePath("race-log.csv"), simulatedRaceLog(seed).toUtf8()},
        {target.filePath("curve.csv"), bundled(":/example/curves/rising-challenge.csv")}};
    for (const QString& path : files.keys()) {
        if (QFileInfo::exists(path)) {
            return failure("file-exists", path, Tr::tr("There is already a file of this name."),
                           Tr::tr("Choose an empty folder."));
        }
    }
    QDir().mkpath(folder);
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        if (const auto written = writeFile(path, bytes); !written) {
            return failure(written);
        }
    }
    return files.keys();
}

} // namespace plotloom
