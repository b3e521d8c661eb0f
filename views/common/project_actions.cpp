#include "views/common/project_actions.h"

#include "model/core/limits.h"
#include "model/project/books/book_transfer.h"
#include "model/project/data/data_import.h"
#include "model/project/missions/curves.h"
#include "model/project/missions/mission_design.h"
#include "model/story/structure.h"
#include "views/common/export_dialog.h"
#include "views/common/plays_import_dialog.h"
#include "views/common/table_import.h"
#include "views/common/widgets.h"

#include <QFileInfo>

namespace plotloom {
namespace {

QString bookFilter(const Registry& registry)
{
    QStringList patterns;
    for (const PluginInfo& format : registry.plugins(PluginKind::Format)) {
        for (const QString& extension : format.reads ? format.extensions : QStringList()) {
            patterns += "*." + extension;
        }
    }
    patterns.removeDuplicates();
    return Tr::tr("Books (%1)").arg(patterns.join(' '));
}

/// Cut short, since a published story carries an engine on one line that would take seconds to lay out.
QString sourceToShow(const QString& path)
{
    constexpr qsizetype longestLine = 4000;
    constexpr qsizetype mostLines = 20'000;
    const QString text = readSourceFile(path, limits::bookBytes).and_then(decodeText).value_or(QString());
    QStringList lines = text.split('\n').mid(0, mostLines);
    for (QString& line : lines) {
        line = line.size() > longestLine ? line.left(longestLine) + u'…' : line;
    }
    return lines.join('\n');
}

QString importTitle(const QString& path)
{
    return Tr::tr("Importing %1").arg(QFileInfo(path).fileName());
}

/// Whether at least two columns are named like a turn's player, task, time or outcome.
bool looksLikeTelemetry(const QString& path, const TableOptions& options, Progress& progress)
{
    const auto sample = openTableFile(path).and_then(
        [&](const StreamedFile& file) { return sampleTable(file, options, progress); });
    const PlaysMapping guess = guessMapping(sample ? sample->header : QStringList());
    const QStringList found{guess.columns[PlayField::Player], guess.columns[PlayField::Task],
                            guess.columns[PlayField::Time], guess.performances.value(0)};
    return found.size() - found.count(QString()) >= 2;
}

constexpr auto unmappedTelemetry = "unmapped-telemetry";

Result<Outcome> importDroppedTable(const Project& project, const QString& path, Progress& progress,
                                   const TableOptions& options)
{
    Result<Outcome> outcome = importAnyTable(project, path, progress, options);
    if (!outcome && outcome.error().code == "missing-column" && looksLikeTelemetry(path, options, progress)) {
        outcome.error().code = unmappedTelemetry;
    }
    return outcome;
}

} // namespace

ProjectActions::ProjectActions(Studio& studio, QWidget* dialogParent)
    : newBook(makeAction(this, "newBook", Tr::tr("New boo&k…"), "plus-lg")),
      planBook(makeAction(this, "planBook", Tr::tr("New book from constraints…"), "diagram-3")),
      importBook(makeAction(this, "importBook", Tr::tr("Import &book…"), "box-arrow-in-down")),
      importFolder(makeAction(this, "importFolder", Tr::tr("Import &folder of pages…"))),
      exportBook(makeAction(this, "exportBook", Tr::tr("E&xport book…"), "box-arrow-up")),
      importRatings(makeAction(this, "importRatings", Tr::tr("Import &ratings…"), "box-arrow-in-down")),
      importStyleLabels(makeAction(this, "importStyleLabels", Tr::tr("Import play-style &labels…"))),
      importPlays(makeAction(this, "importPlays", Tr::tr("Import &play log…"), "box-arrow-in-down")),
      importCurve(makeAction(this, "importCurve", Tr::tr("Import &curve…"))),
      importDomain(makeAction(this, "importDomain", Tr::tr("Import &domain…"))),
      addSpellBattles(makeAction(this, "addSpellBattles", Tr::tr("Use the spell-battles domain"), "plus-lg")),
      trainStories(makeAction(this, "trainStories", Tr::tr("Train story model"), "cpu")),
      trainSkills(makeAction(this, "trainSkills", Tr::tr("Train skill model"), "cpu")), m_studio(studio),
      m_dialogParent(dialogParent)
{
    connect(newBook, &QAction::triggered, this, [this] {
        askForText(m_dialogParent, newBook->iconText(), Tr::tr("What is the book called?"), {},
                   [this](const QString& name) {
                       m_studio.document().commit(
                           addition(Tr::tr("New book"),
                                    emptyBook(unusedName(name, namesOf(m_studio.project().books)))));
                       Q_EMIT m_studio.workspaceRequested("story");
                   });
    });
    importBook->setShortcut(QKeySequence(Tr::tr("Ctrl+I")));
    exportBook->setShortcut(QKeySequence(Tr::tr("Ctrl+E")));
    onFileChosen(importBook, bookFilter(studio.registry()), [this](const QString& path) { readBook(path); });
    connect(importFolder, &QAction::triggered, this, [this] {
        askForFile(m_dialogParent, FileChoice::Folder, importFolder->iconText(), {},
                   [this](const QString& path) { readBook(path); });
    });
    connect(exportBook, &QAction::triggered, this,
            [this] { (new ExportDialog(m_studio, m_dialogParent))->open(); });

    const QString tables = Tr::tr("Tables (%1)").arg("*." + tableSuffixes().join(" *.") + " *.txt");
    const auto importTableWith = [&](QAction* action, const TableImport& import) {
        onFileChosen(action, tables, [this, import](const QString& path) {
            importTable(m_studio, m_dialogParent, path, import);
        });
    };
    importTableWith(importRatings, plotloom::importRatings);
    importTableWith(importStyleLabels, plotloom::importStyleLabels);
    onFileChosen(importPlays, tables,
                 [this](const QString& path) { offerPlaysImport(m_studio, path, m_dialogParent); });
    importWith(importCurve, tables, [](const Project& project, const QString& path, Progress& /*progress*/) {
        return plotloom::importCurve(project, path);
    });
    importWith(importDomain, Tr::tr("Domains (%1)").arg("*.yaml *.yml *.json"),
               [](const Project& project, const QString& path, Progress& /*progress*/) {
                   return plotloom::importDomain(project, path);
               });
    connect(addSpellBattles, &QAction::triggered, this,
            [this] { m_studio.accept(plotloom::importDomain(m_studio.project(), spellBattles)); });

    for (const PluginKind kind : {PluginKind::Stories, PluginKind::Skills}) {
        connect(trainAction(kind), &QAction::triggered, this, [this, kind] { train({.kind = kind}); });
    }
    connect(&studio.document(), &Document::changed, this, &ProjectActions::updateEnabled);
    connect(&studio.jobs(), &Jobs::ended, this, &ProjectActions::updateEnabled);
    updateEnabled();
}

void ProjectActions::onFileChosen(QAction* action, const QString& filter,
                                  const std::function<void(const QString&)>& chosen)
{
    connect(action, &QAction::triggered, this, [this, action, filter, chosen] {
        askForFile(m_dialogParent, FileChoice::Open, action->iconText(), {filter, Tr::tr("All files (*)")},
                   chosen);
    });
}

void ProjectActions::importWith(
    QAction* action, const QString& filter,
    const std::function<Result<Outcome>(const Project&, const QString&, Progress&)>& import)
{
    onFileChosen(action, filter, [this, import](const QString& path) {
        m_studio.run(importTitle(path), [import, path](const Project& project, Progress& progress) {
            return import(project, path, progress);
        });
    });
}

void ProjectActions::importFile(const QString& path)
{
    if (!tableSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        readBook(path);
        return;
    }
    importTable(m_studio, m_dialogParent, path, importDroppedTable, {},
                [this, path](const Diagnostic& error, const TableOptions& options) {
                    if (error.code == unmappedTelemetry) {
                        offerPlaysImport(m_studio, path, m_dialogParent, options);
                    }
                    return error.code == unmappedTelemetry;
                });
}

void ProjectActions::readBook(const QString& path)
{
    m_studio.jobs().run(
        importTitle(path), this,
        [path, &registry = m_studio.registry()](Progress& progress) {
            const auto imported = readBookFile(registry, {path}, progress);
            return std::pair(imported, imported && !imported->draft ? sourceToShow(path) : QString());
        },
        [this](const std::pair<Result<ImportedBooks>, QString>& read) {
            Q_EMIT m_studio.reported(read.first ? Diagnostics() : Diagnostics{read.first.error()});
            if (read.first) {
                Q_EMIT reviewRequested(*read.first, read.second);
            }
        });
}

void ProjectActions::train(const TrainRequest& request)
{
    m_training[request.kind] =
        m_studio.run(request.kind == PluginKind::Stories ? Tr::tr("Training the story model")
                                                         : Tr::tr("Training the skill model"),
                     [request, &registry = m_studio.registry()](const Project& project, Progress& progress) {
                         return trainModel(project, registry, request, progress);
                     });
    updateEnabled();
}

void ProjectActions::updateEnabled()
{
    const Project& project = m_studio.project();
    const auto isTraining = [&](PluginKind kind) {
        return m_studio.jobs().running().contains(m_training.value(kind));
    };
    trainStories->setEnabled(!project.ratingBatches.isEmpty() && !isTraining(PluginKind::Stories));
    trainSkills->setEnabled(!project.playBatches.isEmpty() && !isTraining(PluginKind::Skills));
    exportBook->setEnabled(!project.books.isEmpty());
    importStyleLabels->setEnabled(!project.books.isEmpty());
}

} // namespace plotloom
