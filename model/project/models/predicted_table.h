#pragma once

#include "model/core/diagnostic.h"
#include "model/project/project.h"

namespace plotloom {

struct PredictedTable {
    QString csv;
    Diagnostics warnings; ///< About how the queries were read.
};

/// A table that was predicted before keeps that column under another name, so that each name means one thing.
inline QStringList headerWithAdded(QStringList header, const QStringList& added)
{
    for (qsizetype column = 0; column < header.size(); ++column) {
        if (added.contains(header[column], Qt::CaseInsensitive)) {
            header[column] = unusedName("earlier " + header[column], header);
        }
    }
    return header + added;
}

} // namespace plotloom
