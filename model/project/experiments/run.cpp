#include "model/project/experiments/run.h"

#include "model/project/data/population.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace plotloom {
namespace {

QJsonObject cellToJson(const TrialCell& cell)
{
    QJsonArray trials;
    for (const Measures& trial : cell.trials) {
        QJsonObject measures;
        for (const auto& [key, value] : trial.asKeyValueRange()) {
            measures[key] = value;
        }
        trials += measures;
    }
    return {{"name", cell.name},         {"backend", cell.backend}, {"chosen", cell.chosen},
            {"settings", cell.settings}, {"trials", trials},        {"failure", cell.failure}};
}

TrialCell cellFromJson(const QJsonObject& json)
{
    TrialCell cell{.name = json["name"].toString(),
                   .backend = json["backend"].toString(),
                   .chosen = json["chosen"].toObject(),
                   .settings = json["settings"].toObject(),
                   .failure = json["failure"].toString()};
    for (const QJsonValue trial : json["trials"].toArray()) {
        Measures& measures = cell.trials.emplace_back();
        for (const QString& key : trial.toObject().keys()) {
            measures[key] = trial[key].toDouble();
        }
    }
    return cell;
}

QString shellQuoted(QString word)
{
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_./:,+@-][A-Za-z0-9_./:,+@=-]*\z)");
    return harmless.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace

bool Run::isUnfinished() const
{
    return std::ranges::any_of(
        cells, [](const TrialCell& cell) { return cell.failure.isEmpty() && !cell.isDone(); });
}

int Run::failedCells() const
{
    return int(cells.size() - std::ranges::count(cells, QString(), &TrialCell::failure));
}

bool Run::isOutOfDate(const Project& project) const
{
    return !dataRevision.isEmpty() && dataRevision != project.dataRevision(recipe.kind);
}

QString Run::status() const
{
    qsizetype done = 0;
    qsizetype total = 0;
    for (const TrialCell& cell : cells) {
        done += cell.trialsDone();
        total += cell.failure.isEmpty() ? cell.trials.size() : 0;
    }
    const QString state = done < total ? Tr::tr("%1 of %2 done").arg(done).arg(total) : Tr::tr("Finished");
    return failedCells() == 0 ? state : Tr::tr("%1, %n cell(s) failed", nullptr, failedCells()).arg(state);
}

QString Run::labelOf(const TrialCell& cell) const
{
    QStringList parts{cell.name};
    for (const RunAxis& axis : axes) {
        if (cell.chosen.contains(axis.key)) {
            parts += axis.key + ' ' + settingText(cell.chosen[axis.key]);
        }
    }
    return parts.join(", ");
}

Record recordOf(const Run& run)
{
    QJsonArray axes;
    for (const RunAxis& axis : run.axes) {
        axes += QJsonObject{{"key", axis.key}, {"title", axis.title}};
    }
    QJsonArray cells;
    std::ranges::transform(run.cells, std::back_inserter(cells), cellToJson);
    const Recipe& recipe = run.recipe;
    return {run.id,
            runKind,
            run.name,
            {{"experiment", recipe.experiment},
             {"kind", kindName(recipe.kind)},
             {"backends", QJsonArray::fromStringList(recipe.backends)},
             {"varied", QJsonArray::fromStringList(recipe.varied)},
             {"settings", recipe.settings},
             {"options", recipe.options},
             {"population", populationName(recipe.population)},
             {"seed", qint64(recipe.seed)},
             {"data_revision", run.dataRevision},
             {"setup", run.setup},
             {"data", run.data},
             {"mixed", run.isMixed},
             {"axes", axes},
             {"cells", cells}}};
}

Run runOf(const Record& record)
{
    const QJsonObject& json = record.contents;
    Run run{record.id,
            record.name,
            {json["experiment"].toString(),
             kindFromName(json["kind"].toString()).value_or(PluginKind::Stories),
             json["backends"].toVariant().toStringList(), json["varied"].toVariant().toStringList(),
             json["settings"].toObject(), json["options"].toObject(),
             populationFromName(json["population"].toString()).value_or(Population::Everyone),
             Seed(json["seed"].toInteger())},
            json["data_revision"].toString(),
            json["setup"].toString(),
            json["data"].toString(),
            json["mixed"].toBool()};
    for (const QJsonValue axis : json["axes"].toArray()) {
        run.axes += RunAxis{axis["key"].toString(), axis["title"].toString()};
    }
    for (const QJsonValue cell : json["cells"].toArray()) {
        run.cells += cellFromJson(cell.toObject());
    }
    return run;
}

bool isPlainSweep(const Record& record)
{
    return record.contents["experiment"] == sweepId;
}

Result<Run> findRun(const Project& project, const QString& name)
{
    const QList<Record> records = project.recordsOf(runKind);
    if (records.isEmpty()) {
        return failure("no-run", {}, Tr::tr("The project has no stored experiment."),
                       Tr::tr("Start one with “plotloom sweep” or “plotloom experiment run”."));
    }
    const qsizetype index = name.isEmpty() ? records.size() - 1 : namesOf(records).lastIndexOf(name);
    if (index < 0) {
        return failure("unknown-run", name, Tr::tr("The project has no such experiment."),
                       Tr::tr("Give one of: %1.").arg(listSome(namesOf(records))));
    }
    return runOf(records[index]);
}

Edit runEdit(const Project& project, const Run& run)
{
    const Record* earlier = findById(project.records, run.id);
    return earlier ? replacement(run.name, *earlier, recordOf(run)) : addition(run.name, recordOf(run));
}

QString settingText(const QJsonValue& value)
{
    return value.toVariant().toString();
}

QStringList argumentsOf(const Recipe& recipe, const QString& projectPath)
{
    const QString path = projectPath.startsWith('-') ? "./" + projectPath : projectPath;
    QStringList words = recipe.experiment == sweepId
                            ? QStringList{sweepId, path, kindName(recipe.kind)}
                            : QStringList{"experiment", "run", path, recipe.experiment};
    const auto add = [&](const QString& flag, const QString& value) {
        if (value.startsWith('-')) {
            words += "--" + flag + '=' + value;
        } else if (!value.isEmpty()) {
            words << "--" + flag << value;
        }
    };
    for (const QString& backend : recipe.backends) {
        add("backend", backend);
    }
    for (const QString& varied : recipe.varied) {
        add("vary", varied);
    }
    for (const QString& key : recipe.settings.keys()) {
        add("set", key + '=' + settingText(recipe.settings[key]));
    }
    for (const QString& key : recipe.options.keys()) {
        add(key, settingText(recipe.options[key]));
    }
    if (recipe.population != Population::Everyone) {
        add("population", populationName(recipe.population));
    }
    add("seed", QString::number(recipe.seed));
    return words;
}

QString commandOf(const Recipe& recipe, const QString& projectPath)
{
    QStringList words{"plotloom"};
    std::ranges::transform(argumentsOf(recipe, projectPath), std::back_inserter(words), shellQuoted);
    return words.join(' ');
}

} // namespace plotloom
