#pragma once

#include <QStringList>

namespace plotloom {

/// A table for people to read, with its numbers already rounded.
struct TextTable {
    QString title;
    QStringList header;
    QList<QStringList> rows;
    QString note; ///< Stands beneath it.
    /// The columns whose numbers are in the user's notation. Names and settings are the same in every
    /// language.
    QList<qsizetype> localColumns;

    /// Counts this column and all after it among those.
    void setLocalFrom(qsizetype first)
    {
        for (qsizetype column = first; column < header.size(); ++column) {
            localColumns += column;
        }
    }

    bool operator==(const TextTable&) const = default;
};

} // namespace plotloom
