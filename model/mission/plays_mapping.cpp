#include "model/mission/plays_mapping.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

constexpr int fieldCount = int(PlayField::Performance) + 1;
constexpr qsizetype sampledRows = 100;

QList<Column> usualColumns()
{
    return {playerColumn(),
            {{"task", "task id", "task name"}},
            {{"time", "turn", "timestamp", "date", "datetime"}},
            {{"level"}, Column::Optional},
            {{"mission"}, Column::Optional},
            {{"battle"}, Column::Optional},
            {{"measure"}, Column::Optional},
            {{"action"}, Column::Optional},
            {{"target"}, Column::Optional},
            simulatedColumn(),
            {{"performance", "score"}}};
}

/// In lower case, so that "userId" and "user_id" give the same.
QStringList wordsOf(QString name)
{
    static const QRegularExpression hump(R"((\p{Ll})(\p{Lu}))");
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    return name.replace(hump, R"(\1 \2)").toLower().split(gap, Qt::SkipEmptyParts);
}

bool isSameName(const QString& a, const QString& b)
{
    return wordsOf(a).join(QString()) == wordsOf(b).join(QString());
}

/// Words that give a column away, the likeliest first.
QStringList hintsFor(PlayField field)
{
    switch (field) {
    case PlayField::Player:
        return {"player", "user", "uid", "account", "student", "learner", "subject", "participant", "device"};
    case PlayField::Task:
        return {"task",      "enemy", "puzzle", "problem", "item", "quest",
                "challenge", "skill", "track",  "stage",   "map",  "level"};
    case PlayField::Time:
        return {"timestamp", "ts",  "datetime", "date",  "created", "at",
                "when",      "utc", "turn",     "trial", "step",    "time"};
    case PlayField::Level:
        return {"difficulty", "tier"};
    case PlayField::Performance:
        return {"performance", "score", "accuracy", "correct", "success", "solved",
                "won",         "win",   "result",   "outcome", "value"};
    default:
        return {};
    }
}

/// Takes the first of the free columns that matches one of the clues, trying those in order.
QString take(QStringList& free, const QStringList& clues,
             bool (*matches)(const QString& name, const QString& clue))
{
    for (const QString& clue : clues) {
        for (qsizetype column = 0; column < free.size(); ++column) {
            if (matches(free[column], clue)) {
                return free.takeAt(column);
            }
        }
    }
    return {};
}

} // namespace

QString fieldName(PlayField field)
{
    return usualColumns().at(int(field)).names.first();
}

QList<Column> playColumns(const PlaysMapping& mapping)
{
    QList<Column> columns = usualColumns();
    // A column that is given one part does not also play the one that its name suggests.
    const QStringList taken = mapping.columns.values() + mapping.performances;
    for (Column& column : columns) {
        if (column.need == Column::Optional && std::ranges::any_of(taken, [&](const QString& name) {
                return isSameName(name, column.names.first());
            })) {
            column.names.clear();
        }
    }
    for (const auto& [field, name] : mapping.columns.asKeyValueRange()) {
        const bool isEssential = field == PlayField::Player || field == PlayField::Task;
        if (!name.isEmpty()) {
            columns[int(field)] = {{name}};
        } else if (!isEssential) {
            columns[int(field)] = {{}, Column::Optional};
        }
    }
    if (!mapping.performances.isEmpty()) {
        columns.removeLast();
    }
    for (const QString& name : mapping.performances) {
        columns += Column{{name}};
    }
    return columns;
}

Result<PlaysMapping> parseMapping(const QStringList& assignments)
{
    QStringList fields;
    for (int field = 0; field < fieldCount; ++field) {
        fields += fieldName(PlayField(field));
    }
    PlaysMapping mapping;
    for (const QString& assignment : assignments) {
        const qsizetype field = fields.indexOf(assignment.section('=', 0, 0).trimmed());
        const QString column = assignment.section('=', 1).trimmed();
        if (field < 0 || !assignment.contains('=')) {
            return failure("bad-setting", assignment,
                           Tr::tr("This does not say which column holds a part of a turn."),
                           Tr::tr("Write PART=COLUMN, where the part is one of: %1.").arg(fields.join(", ")));
        }
        if (PlayField(field) != PlayField::Performance) {
            mapping.columns[PlayField(field)] = column;
        } else if (!column.isEmpty() && !mapping.performances.contains(column)) {
            mapping.performances += column;
        }
    }
    return mapping;
}

Result<TableSample> sampleTable(const StreamedFile& file, const TableOptions& options, Progress& progress)
{
    const auto start = findTable(file, {}, options, progress);
    if (!start) {
        return failure(start);
    }
    if (start->header.size() < 2) {
        return failure("missing-column", file.path(), Tr::tr("This is not a table with a header row."),
                       Tr::tr("Save the log as CSV, with a row for each turn and a name for each column."));
    }
    TableSample sample{.header = start->header, .rows = start->rows.mid(0, sampledRows)};
    // The separator bears on how numbers are read, and messages should name the file's own lines.
    const QChar separator = start->sheet.separator == ';' ? ';' : ',';
    QString text = start->hasHeaderRow ? csvLine(sample.header, separator) : QString();
    qsizetype line = text.count('\n') + 1;
    for (qsizetype row = 0; row < sample.rows.size(); ++row) {
        QStringList cells = sample.rows[row];
        cells.resize(start->sheet.separator.isNull() ? sample.header.size() : cells.size());
        const QString record = QString(std::clamp<qsizetype>(start->rowLines[row] - line, 0, 1000), '\n') +
                               csvLine(cells, separator);
        line += record.count('\n');
        text += record;
    }
    sample.head = {file.path(), "\xEF\xBB\xBF" + text.toUtf8()};
    return sample;
}

PlaysMapping guessMapping(const QStringList& header)
{
    QStringList free = header;
    PlaysMapping mapping;
    const QList<Column> usual = usualColumns();
    for (int field = 0; field < fieldCount; ++field) {
        mapping.columns[PlayField(field)] = take(free, usual[field].names, isSameName);
    }
    const auto hasWord = [](const QString& name, const QString& word) {
        return wordsOf(name).contains(word);
    };
    for (const auto& [field, name] : mapping.columns.asKeyValueRange()) {
        name = name.isEmpty() ? take(free, hintsFor(field), hasWord) : name;
        // Many games call their tasks levels.
        if (field == PlayField::Task && name.isEmpty()) {
            name.swap(mapping.columns[PlayField::Level]);
        }
    }
    if (const QString outcome = mapping.columns.take(PlayField::Performance); !outcome.isEmpty()) {
        mapping.performances += outcome;
    }
    return mapping;
}

bool needsNoMapping(const QStringList& header)
{
    QStringList free = header;
    free.removeAll(QString());
    const auto isSupplied = [&](const Column& column) {
        return !take(free, column.names, isSameName).isEmpty() || column.need == Column::Optional;
    };
    return std::ranges::all_of(usualColumns(), isSupplied) && free.isEmpty();
}

} // namespace plotloom
