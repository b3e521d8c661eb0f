#pragma once

#include "model/project/edit.h"

#include <QFileInfo>

namespace plotloom {

template <typename List>
bool startsWith(const List& list, const List& head)
{
    return head.size() <= list.size() && std::equal(head.begin(), head.end(), list.begin());
}

/// Adds the rows that follow those of earlier imports of the same file. Names are numbered as they first
/// appear, so a file that grew at its end numbers the old ones alike, which `sharesNames` checks.
template <typename Data>
Outcome addBatch(const QList<Batch<Data>>& existing, const QString& path, Data data,
                 const QString& description, Diagnostics warnings,
                 bool (*sharesNames)(const Data&, const Data& earlier))
{
    for (const Batch<Data>& batch : existing) {
        if (startsWith(data.rows, batch.data.rows) && sharesNames(data, batch.data) &&
            startsWith(data.players.names.names(), batch.data.players.names.names())) {
            data.rows.remove(0, batch.data.rows.size());
            warnings +=
                warning("already-imported", path,
                        Tr::tr("The project already has %n of these rows from “%1”, so they were left out.",
                               nullptr, int(batch.data.rows.size()))
                            .arg(batch.name));
        }
    }
    if (data.rows.isEmpty()) {
        return {{}, Tr::tr("Nothing was added."), warnings};
    }
    return {addition(description, Batch<Data>{newId<BatchId>(), QFileInfo(path).fileName(), data}),
            Tr::tr("Imported %Ln row(s).", nullptr, int(data.rows.size())), warnings};
}

} // namespace plotloom
