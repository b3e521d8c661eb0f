#include "app/cli/command.h"
#include "model/project/books/import_score.h"

namespace plotloom::cli {
namespace {

constexpr int columnWidth = 10;

QJsonObject toJson(const Agreement& agreement)
{
    return {{"found", agreement.found},
            {"expected", agreement.expected},
            {"precision", agreement.precision()},
            {"recall", agreement.recall()},
            {"f1", agreement.f1()}};
}

QJsonObject toJson(const ImportScore& score)
{
    return {{"book", score.name},
            {"passages", toJson(score.passages)},
            {"links", toJson(score.links)},
            {"missed", QJsonArray::fromStringList(score.missed)},
            {"extra", QJsonArray::fromStringList(score.extra)},
            {"doubts", score.doubts},
            {"matched", score.isMatchedByStructure ? "structure" : "names"},
            {"error", score.error ? QJsonValue(score.error->message) : QJsonValue()}};
}

QString figure(double value)
{
    return QString::number(value, 'f', 3);
}

QStringList cellsOf(const Agreement& agreement)
{
    return {QString("%1/%2").arg(agreement.found).arg(agreement.expected), figure(agreement.precision()),
            figure(agreement.recall()), figure(agreement.f1())};
}

void printTable(const Call& call, const QList<ImportScore>& scores)
{
    const qsizetype nameWidth =
        std::ranges::max(scores, {}, [](const ImportScore& score) { return score.name.size(); }).name.size();
    const auto printRow = [&](const QString& name, const QStringList& cells) {
        QString row = name.leftJustified(nameWidth);
        for (const QString& cell : cells) {
            row += ' ' + cell.rightJustified(columnWidth - 1);
        }
        call.print(row);
    };
    const QStringList measures{Tr::tr("precision"), Tr::tr("recall"), Tr::tr("F1")};
    printRow(Tr::tr("book"), QStringList(Tr::tr("passages"))
                                 << measures << Tr::tr("links") << measures << Tr::tr("doubts"));
    for (const ImportScore& score : scores) {
        QStringList cells = cellsOf(score.passages) << cellsOf(score.links) << QString::number(score.doubts);
        if (score.isMatchedByStructure) {
            cells += ' ' + Tr::tr("no name agrees: matched by structure");
        }
        printRow(score.name, cells);
    }
    const auto mean = [&](Agreement ImportScore::* measure, bool byNamesAlone) {
        double sum = 0;
        for (const ImportScore& score : scores) {
            sum += byNamesAlone && score.isMatchedByStructure ? 0 : (score.*measure).f1();
        }
        return QStringList{{}, {}, {}, figure(sum / double(scores.size()))};
    };
    printRow(Tr::tr("mean"), mean(&ImportScore::passages, false) + mean(&ImportScore::links, false));
    if (std::ranges::any_of(scores, &ImportScore::isMatchedByStructure)) {
        printRow(Tr::tr("mean"), mean(&ImportScore::passages, true)
                                     << mean(&ImportScore::links, true) << QString()
                                     << ' ' + Tr::tr("by names alone"));
    }
}

Result<void> scoreFolder(const Call& call)
{
    const auto found = findScoredFiles(call.text("FOLDER"), call.text("--sources"));
    if (!found) {
        return failure(found);
    }
    call.report(found->absent);
    QList<ImportScore> scores;
    QJsonArray json;
    for (const ScoredFile& file : found->files) {
        Progress progress;
        const auto score = scoreImport(call.registry(), file, progress);
        if (!score) {
            return failure(score);
        }
        if (const auto& error = score->error) {
            call.report({warning(error->code, error->place, error->message, error->remedy)});
        }
        scores += *score;
        json += toJson(*score);
    }
    if (call.has("--json")) {
        call.print(json);
    } else {
        printTable(call, scores);
    }
    return {};
}

} // namespace

QList<Command> scoreCommands()
{
    return {{"score",
             Tr::tr("Measure how well books import, against their expected links"),
             {positional("FOLDER", Tr::tr("Books with BOOK.tsv beside each, or a corpus with an index.tsv")),
              {"--sources", Tr::tr("Where the books lie that the index only names, as REPOSITORY/PATH")},
              jsonParameter(),
              seedParameter()},
             scoreFolder}};
}

} // namespace plotloom::cli
