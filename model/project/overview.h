#pragma once

#include "model/project/edit.h"

namespace plotloom {

struct OverviewEntry {
    qint64 id = 0;
    QString name;
    QString detail;
    Result<Edit> removal; ///< Or why it cannot be removed.
};

struct OverviewGroup {
    QString key; ///< book, ratings, plays, model, curve, domain, mission or experiment.
    QString title;
    QList<OverviewEntry> entries;
};

/// What a project holds, in words. Empty groups are left out.
QList<OverviewGroup> overviewOf(const Project& project);

/// Takes its snapshots too. Refused while it has ratings, which could then no longer be shown or exported.
Result<Edit> removalOf(const Project& project, const Book& book);

/// Such as "12 passages, 22 links".
QString describeSize(const Book& book);

/// Such as "7,200 ratings from 120 simulated players".
QString describeData(const Project& project, PluginKind kind);

/// A note that names those of the players of whom the project holds nothing.
Diagnostics unknownPlayerNotes(const Project& project, PluginKind kind, const QStringList& players);

} // namespace plotloom
