#pragma once

#include "model/project/project.h"

#include <QAbstractTableModel>

namespace plotloom {

/// The ratings or the plays of a snapshot. A row is only put into words when it is shown.
class RowsModel : public QAbstractTableModel {
public:
    RowsModel(PluginKind kind, QObject* parent) : QAbstractTableModel(parent), m_kind(kind) {}

    void setProject(const Project& project);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList headers() const;
    QStringList cellsOf(const RatingSet& ratings, int row) const;

    PluginKind m_kind;
    Project m_project;
    /// The first row of each batch, and then the count of all.
    QList<int> m_starts{0};
};

} // namespace plotloom
