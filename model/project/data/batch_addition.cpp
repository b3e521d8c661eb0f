#include "model/project/data/batch_addition.h"

#include <QFileInfo>

#include <bit>

namespace plotloom {
namespace {

/// Stands for a row by its names and values. At 64 bits, two of a hundred million rarely agree by chance.
using RowPrint = quint64;

RowPrint mixedPrint(std::initializer_list<RowPrint> parts)
{
    RowPrint print = 0;
    for (const RowPrint part : parts) {
        print = (print + part + 1) * 0x9E3779B97F4A7C15;
        print = (print ^ print >> 29) * 0xBF58476D1CE4E5B9;
        print ^= print >> 32;
    }
    return print;
}

QList<RowPrint> namePrints(const NameTable& names)
{
    QList<RowPrint> prints;
    for (const QString& name : names.names()) {
        prints += qHash(name, 1);
    }
    return prints;
}

/// Spreadsheets keep fewer digits than a double has.
RowPrint valuePrint(double value)
{
    return std::bit_cast<quint32>(float(value) + 0.0F);
}

auto rowPrinter(const RatingSet& ratings)
{
    QList<RowPrint> items;
    for (const PrefixTree::Item& item : ratings.items.items()) {
        const PlotPoint& point = ratings.items.points()[item.point];
        items += mixedPrint({items.value(item.parent), RowPrint(point.book.value),
                             RowPrint(point.passage.value), qHash(point.plainItem, 1)});
    }
    return [items, players = namePrints(ratings.players.names)](const Rating& row) {
        return mixedPrint({players[row.player], items[row.item], valuePrint(row.value)});
    };
}

auto rowPrinter(const PlayLog& log)
{
    return [players = namePrints(log.players.names), tasks = namePrints(log.tasks),
            labels = namePrints(log.labels)](const Play& row) {
        return mixedPrint({players[row.player], tasks[row.task], RowPrint(row.level), labels[row.mission],
                           labels[row.battle], labels[row.measure],
                           std::bit_cast<quint64>(std::round(row.time * 1000) + 0.0),
                           valuePrint(row.performance)});
    };
}

/// How many of each of a file's rows are not yet accounted for by the project's.
class RowTally {
public:
    explicit RowTally(const Progress& progress) : m_progress(progress) {}

    template <typename Data>
    void count(const Data& data)
    {
        const auto printOf = rowPrinter(data);
        m_counts.reserve(data.rows.size());
        for (qsizetype i = 0; i < data.rows.size() && !m_progress.isCancelled(); ++i) {
            ++m_counts[printOf(data.rows[i])];
        }
    }

    bool take(RowPrint print)
    {
        const auto found = m_counts.find(print);
        return found != m_counts.end() && *found > 0 && (*found)-- > 0;
    }

    /// Gives how many of the rows it took. With `isAllOrNone`, it stops at one that it lacks and takes none.
    template <typename Data>
    qsizetype takeRows(const Data& data, bool isAllOrNone)
    {
        const auto printOf = rowPrinter(data);
        qsizetype taken = 0;
        for (qsizetype i = 0;
             i < data.rows.size() && !m_progress.isCancelled() && (taken == i || !isAllOrNone); ++i) {
            taken += take(printOf(data.rows[i])) ? 1 : 0;
        }
        while (isAllOrNone && taken > 0 && taken < data.rows.size() && !m_progress.isCancelled()) {
            ++m_counts[printOf(data.rows[--taken])];
        }
        return taken;
    }

    /// Of equal rows the last stay, which are the new ones in a file that has grown.
    template <typename Data>
    void keepWhatIsLeft(Data& data)
    {
        const auto printOf = rowPrinter(data);
        decltype(data.rows) kept;
        for (qsizetype i = data.rows.size() - 1; i >= 0 && !m_progress.isCancelled(); --i) {
            if (take(printOf(data.rows.at(i)))) {
                kept += data.rows.at(i);
            }
        }
        std::ranges::reverse(kept);
        data.rows = kept;
    }

private:
    const Progress& m_progress;
    QHash<RowPrint, int> m_counts;
};

Diagnostic alreadyImported(const QString& path, qsizetype rows, const QStringList& batches)
{
    return warning("already-imported", path,
                   Tr::tr("The project already has %n of these rows from “%1”, so they were left out.",
                          nullptr, int(rows))
                       .arg(listSome(batches)));
}

/// Takes out the rows of the batches that the file has in full, and gives the other batches.
template <typename Data>
QList<Batch<Data>> dropWholeBatches(const QList<Batch<Data>>& batches, const QString& path, Data& data,
                                    Diagnostics& warnings, const Progress& progress)
{
    RowTally tally(progress);
    tally.count(data);
    QList<Batch<Data>> others;
    QStringList names;
    qsizetype known = 0;
    for (const Batch<Data>& batch : batches) {
        if (const qsizetype taken = tally.takeRows(batch.data, true); taken > 0) {
            known += taken;
            names += batch.name;
        } else {
            others += batch;
        }
    }
    if (known > 0) {
        known == data.rows.size() ? data.rows.clear() : tally.keepWhatIsLeft(data);
        warnings += alreadyImported(path, known, names);
    }
    return others;
}

/// A few rows in common are chance: a reader gives a book's opening the same rating again. Many are a
/// corrected or overlapping export, or might be.
template <typename Data>
Result<void> settleOverlap(const QList<Batch<Data>>& batches, const QString& path, Data& data,
                           Diagnostics& warnings, const TableOptions& options, const Progress& progress)
{
    RowTally tally(progress);
    tally.count(data);
    const auto isMost = [](qsizetype part, qsizetype whole) { return part >= 10 && 4 * part >= 3 * whole; };
    QStringList names;
    qsizetype known = 0;
    bool isDoubtful = false;
    for (const Batch<Data>& batch : batches) {
        const qsizetype taken = tally.takeRows(batch.data, false);
        known += taken;
        names += taken > 0 ? QStringList(batch.name) : QStringList();
        isDoubtful = isDoubtful || isMost(taken, batch.data.rows.size());
    }
    if (known == 0) {
        return {};
    }
    if (known == data.rows.size() || options.keepsRepeats == false) {
        tally.keepWhatIsLeft(data);
        warnings += alreadyImported(path, known, names);
        return {};
    }
    Diagnostic doubt =
        warning("repeated-rows", path,
                Tr::tr("%L1 of these %L2 rows are just like rows that the project has from “%3”.")
                    .arg(known)
                    .arg(data.rows.size())
                    .arg(listSome(names)),
                Tr::tr("They were kept, as true repeats."));
    if (!isDoubtful && !isMost(known, data.rows.size())) {
        warnings += doubt;
        return {};
    }
    doubt.severity = Severity::Error;
    doubt.remedy =
        Tr::tr("If this file corrects an earlier one, first remove that one's rows from the project.");
    return question(doubt,
                    {{"--repeats", "skip",
                      Tr::tr("They are the same: add only the other %L1").arg(data.rows.size() - known)},
                     {"--repeats", "keep", Tr::tr("They happened again: add all rows")}},
                    options);
}

template <typename Data>
Result<Outcome> addNewRows(QList<Batch<Data>> batches, const QString& path, Data data,
                           const QString& description, Diagnostics warnings, const TableOptions& options,
                           const Progress& progress)
{
    batches.removeIf([&](const Batch<Data>& batch) {
        return options.keepsRepeats == true ||
               std::ranges::none_of(batch.data.players.names.names(), [&](const QString& name) {
                   return data.players.names.indexOf(name) != noIndex;
               });
    });
    if (!batches.isEmpty()) {
        batches = dropWholeBatches(batches, path, data, warnings, progress);
    }
    const Result<void> settled =
        batches.isEmpty() ? Result<void>() : settleOverlap(batches, path, data, warnings, options, progress);
    if (progress.isCancelled()) {
        return cancelled();
    }
    return settled.map([&] {
        if (data.rows.isEmpty()) {
            return Outcome{{}, Tr::tr("Nothing was added."), warnings};
        }
        return Outcome{addition(description, Batch<Data>{newId<BatchId>(), QFileInfo(path).fileName(), data}),
                       Tr::tr("Imported %Ln row(s).", nullptr, int(data.rows.size())), warnings};
    });
}

} // namespace

Result<Outcome> addBatch(const Project& project, const QString& path, RatingSet ratings,
                         const Diagnostics& warnings, const TableOptions& options, Progress& progress)
{
    return addNewRows(project.ratingBatches, path, std::move(ratings), Tr::tr("Import ratings"), warnings,
                      options, progress);
}

Result<Outcome> addBatch(const Project& project, const QString& path, PlayLog log,
                         const Diagnostics& warnings, const TableOptions& options, Progress& progress)
{
    return addNewRows(project.playBatches, path, std::move(log), Tr::tr("Import play log"), warnings, options,
                      progress);
}

} // namespace plotloom
