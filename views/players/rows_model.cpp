#include "views/players/rows_model.h"

#include "views/common/widgets.h"

namespace plotloom {
namespace {

QStringList cellsOfPlay(const PlayLog& log, int row)
{
    const Play& play = log.rows[row];
    const QLocale locale;
    return {log.players.names[play.player],    log.tasks[play.task],
            locale.toString(play.level),       locale.toString(play.time, 'g', 13),
            locale.toString(play.performance), log.labels[play.measure]};
}

} // namespace

void RowsModel::setProject(const Project& project)
{
    beginResetModel();
    m_project = project;
    m_starts = {0};
    project.forEachBatch(
        m_kind, [&](const auto& batch) { m_starts += m_starts.last() + int(batch.data.rows.size()); });
    endResetModel();
}

int RowsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_starts.last();
}

int RowsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(headers().size());
}

QVariant RowsModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const qsizetype batch = std::ranges::upper_bound(m_starts, index.row()) - m_starts.begin() - 1;
    const int row = index.row() - m_starts[batch];
    const QString cell = (m_kind == PluginKind::Stories ? cellsOf(m_project.ratingBatches[batch].data, row)
                                                        : cellsOfPlay(m_project.playBatches[batch].data, row))
                             .at(index.column());
    return role == Qt::ToolTipRole ? plainToolTip(cell) : cell;
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headers().value(section) : QVariant();
}

QStringList RowsModel::headers() const
{
    if (m_kind == PluginKind::Stories) {
        return {Tr::tr("Reader"), Tr::tr("Story so far"), Tr::tr("Rating")};
    }
    return {Tr::tr("Player"), Tr::tr("Task"),        Tr::tr("Level"),
            Tr::tr("Time"),   Tr::tr("Performance"), Tr::tr("Measure")};
}

QStringList RowsModel::cellsOf(const RatingSet& ratings, int row) const
{
    const Rating& rating = ratings.rows[row];
    QStringList steps;
    for (const PlotPoint& point : ratings.items.prefixOf(rating.item)) {
        const Book* book = findById(m_project.books, point.book);
        steps += book ? book->nameOf(point.passage) : point.plainItem;
    }
    return {ratings.players.names[rating.player], steps.join(" › "), QLocale().toString(rating.value)};
}

} // namespace plotloom
