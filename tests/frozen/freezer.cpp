#include "model/project/books/book_transfer.h"
#include "model/project/books/snapshots.h"
#include "model/project/data/data_import.h"
#include "model/project/data/plays_import.h"
#include "model/project/experiments/experiment.h"
#include "model/project/file/project_file.h"
#include "model/project/missions/curves.h"
#include "model/project/missions/domain_drafts.h"
#include "model/project/missions/saved_missions.h"
#include "model/project/models/training.h"
#include "model/project/serving/consent.h"
#include "model/project/serving/remote_reader.h"
#include "tests/frozen/description.h"
#include "tests/support/fixtures.h"

#include <QDateTime>
#include <QJsonDocument>

namespace plotloom::test {
namespace {

const QByteArray millBook = R"(:: StoryTitle
Mill

:: StoryData
{"start": "Gate"}

:: Style [stylesheet]
body { color: #123 }

:: Gate [outside] {"position": "100,200"}
The *gate* of the mill. [[Climb->Loft]] or [[cross the yard->Yard]].

:: Loft
Flour – and a café’s sign. [[Home]] [[Lost]]

:: Yard
Geese. [[Home]] [[Lost]]

:: Home [ending]
Supper.

:: Lost [ending]
Night falls.
)";

QByteArray millRatings()
{
    QByteArray csv = "player,book,prefix,rating,simulated\n";
    for (int player = 0; player < 8; ++player) {
        const QString way = player % 2 == 0 ? "Gate>Loft" : "Gate>Yard";
        for (const QString& prefix : QStringList{"Gate", way, way + ">Home", way + ">Lost"}) {
            csv += QString("p%1,Mill,%2,%3,yes\n")
                       .arg(player)
                       .arg(prefix)
                       .arg(1 + (player + prefix.size()) % 5)
                       .toUtf8();
        }
    }
    return csv;
}

QByteArray spellPlays()
{
    QByteArray csv = "player,task,time,performance,level,mission,simulated\n";
    for (int turn = 0; turn < 36; ++turn) {
        csv += QString("p%1,%2,%3,%4,%5,m1,yes\n")
                   .arg(QString::number(turn % 3), turn % 2 == 0 ? "ice" : "fire")
                   .arg(turn / 3)
                   .arg((turn + turn % 5 * 4) / 20)
                   .arg(turn % 4 / 2)
                   .toUtf8();
    }
    return csv;
}

} // namespace

/// Writes the frozen project of the present format, with its description. It is no test.
class Freezer : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void freeze()
    {
        addBooksAndSnapshot();
        addData();
        addModels();
        addMission();
        addResearch();
        const QString path = frozenProjectFile(projectFormatVersion);
        must(createProjectFile(path, m_project));
        must(writeFile(path + ".json", QJsonDocument(describeProject(m_project)).toJson()));
    }

private:
    void apply(const Result<Outcome>& outcome) { must(outcome).edit.applyTo(m_project); }

    void addBooksAndSnapshot()
    {
        const QString prose = "1\n\nA door. Turn to 2 or turn to 3.\n\n2\n\nTurn to 3.\n\n3\n\nThe end.\n";
        for (const QString& file :
             {m_scratch.write("mill.twee", millBook), m_scratch.write("Door.txt", prose.toUtf8())}) {
            apply(addBooks(m_project, must(readBookFile(registry(), {file}, m_progress))));
        }
        Book& mill = m_project.books[0];
        mill.variables = {{"gold", Variable::Kind::Counter, 2}, {"wet"}};
        mill.passages[1].effects = "gold += 3; wet = true";
        mill.passages[1].chapter = "Inside";
        mill.passages[1].choices[0].condition = "gold > 4 and visited(Gate)";
        mill.passages[2].choices[1].isSecret = true;
        for (Passage& passage : mill.passages) {
            passage.styles = {
                {passage.name.size() % 2 == 0 && passage.tags.isEmpty() ? "fighter" : "tactician", 1}};
        }
        apply(takeSnapshot(mill, "First draft"));
        m_project.books[0].deleted.insert(m_project.books[0].unusedId(), "Cellar");
    }

    void addData()
    {
        apply(importDomain(m_project, spellBattles));
        apply(importRatings(m_project, m_scratch.write("ratings.csv", millRatings()), m_progress));
        apply(importPlays(m_project, m_scratch.write("plays.csv", spellPlays()), m_progress));
        m_project.exclusions += Exclusion{newId<ExclusionId>(), m_project.ratingBatches[0].id, {1, 30}};
        apply(importCurve(m_project, ":/example/curves/dramatic-arc.csv"));
    }

    void addModels()
    {
        for (const PluginKind kind : {PluginKind::Stories, PluginKind::Skills}) {
            QList<PluginInfo> backends = registry().plugins(kind);
            // The default comes last, and so is the newest.
            std::ranges::reverse(backends);
            for (const PluginInfo& backend : backends) {
                TrainRequest request{kind, backend.id, backend.id};
                if (std::ranges::count(backend.settings, "rank", &SettingSpec::key) > 0) {
                    request.settings["rank"] = 2;
                }
                apply(trainModel(m_project, registry(), request, m_progress));
            }
        }
        m_project.models[0].typeNames = QStringList{"Climbers", "Walkers"};
    }

    void addMission()
    {
        const MissionDesigner designer = must(MissionDesigner::open(m_project, registry(), {}));
        const Mission mission =
            must(designer.design("p1", m_project.curves[0], Spacing::Even, 1, m_progress));
        SavedMission saved =
            missionToSave(m_project, designer, {"p1", m_project.curves}, Spacing::Even, mission);
        saved.name = "First outing";
        apply(saveMission(m_project, saved));
        domainEdit(m_project, "name: [unfinished").applyTo(m_project);
    }

    void addResearch()
    {
        const Run planned =
            must(planRun(m_project, registry(), {.backends = {"nmf"}, .varied = {"rank=1..2"}}));
        runEdit(m_project, must(continueRun(
                               planned, m_project, registry(), [](const Run& /*state*/) {}, m_progress)))
            .applyTo(m_project);
        consentEdit(m_project, "Your ratings are kept.").applyTo(m_project);
        const RemoteReader reader(m_project, frozenReaderKey, {.consent = consentText(m_project)});
        reader.consent(QDateTime::currentDateTimeUtc()).applyTo(m_project);
        const Book mill = m_project.books[0];
        m_project.records += recordOf(RecordedReading{.id = newId<RecordId>(),
                                                      .player = reader.player(),
                                                      .book = mill.id,
                                                      .path = {mill.passages[0].id, mill.passages[1].id},
                                                      .ratings = {4},
                                                      .step = 1});
    }

    Scratch m_scratch;
    Progress m_progress;
    Project m_project;
};

const bool isFreezerRegistered = registerTest("Freezer", []() -> QObject* { return new Freezer; });

} // namespace plotloom::test

#include "freezer.moc"
