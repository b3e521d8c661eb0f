#pragma once

#include "model/core/table_reader.h"

#include <QMap>

namespace plotloom {

/// The parts of a turn, in the order of playColumns().
enum class PlayField {
    Player,
    Task,
    Time,
    Level,
    Mission,
    Battle,
    Measure,
    Action,
    Target,
    Simulated,
    Performance
};

/// Which of a table's columns hold what, where its header does not use the usual names.
struct PlaysMapping {
    /// A field that is not listed goes by its usual names. One listed as empty is not read; without a time,
    /// the order of the rows is the order of the turns.
    QMap<PlayField, QString> columns;
    /// The columns of outcomes. If there are several, each is a measure of its own name.
    QStringList performances;

    bool operator==(const PlaysMapping&) const = default;
};

/// The usual name, such as "player".
QString fieldName(PlayField field);

/// What a TableReader is to look for: each field in order, and then any further performances.
QList<Column> playColumns(const PlaysMapping& mapping);

/// From arguments such as "player=user_id".
Result<PlaysMapping> parseMapping(const QStringList& assignments);

/// The start of a table whose columns are not yet known.
struct TableSample {
    SourceFile head; ///< The first rows, as a file of their own.
    QStringList header;
    QList<QStringList> rows;
};

Result<TableSample> sampleTable(const StreamedFile& file, const TableOptions& options, Progress& progress);

/// Goes by the names that analytics tools tend to use. Lists every field.
PlaysMapping guessMapping(const QStringList& header);

/// Whether the header is that of a play log as it stands, with no column left over.
bool needsNoMapping(const QStringList& header);

} // namespace plotloom
