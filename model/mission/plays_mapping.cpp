#include "model/mission/plays_mapping.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

constexpr int fieldCount = int(PlayField::Performance) + 1;
constexpr qsizetype sampledRows = 100;

QList<Column> usualColumns()
{
    return {playerColumn(),
            {{"task", "task id"}},
            {{"time", "turn", "timestamp"}},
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

/// The commonest number of cells in the first records, and the larger of two as common.
qsizetype usualWidth(CsvScanner scanner)
{
    QMap<qsizetype, int> counts;
    qsizetype usual = 0;
    for (qsizetype row = 0; row < sampledRows && scanner.next(); ++row) {
        const qsizetype width = scanner.cells().size();
        const int count = ++counts[width];
        usual = std::pair(count, width) > std::pair(counts.value(usual), usual) ? width : usual;
    }
    return usual;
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

Result<TableSample> sampleTable(const SourceFile& file)
{
    const auto text = decodeText(file);
    if (!text) {
        return failure(text);
    }
    CsvScanner scanner(*text, ',');
    qsizetype width = 0;
    for (const QChar separator : QStringView(u"\t;,|")) {
        if (const qsizetype usual = usualWidth({*text, separator}); usual > width) {
            width = usual;
            scanner = {*text, separator};
        }
    }
    TableSample sample;
    qsizetype end = text->size();
    while (scanner.next()) {
        const QStringList& cells = scanner.cells();
        if (sample.rows.size() == sampledRows) {
            end = 0;
            for (qsizetype line = 1; line < scanner.line(); ++line) {
                end = text->indexOf('\n', end) + 1;
            }
            break;
        }
        // A title above the header fills few of its row's cells.
        if (!sample.header.isEmpty()) {
            sample.rows += cells;
        } else if (2 * (cells.size() - cells.count(QString())) > width) {
            sample.header = cells;
        }
    }
    if (width < 2 || sample.header.isEmpty()) {
        return failure("missing-column", file.path, Tr::tr("This is not a table with a header row."),
                       Tr::tr("Save the log as CSV, with a row for each turn and a name for each column."));
    }
    sample.head = {file.path, "\xEF\xBB\xBF" + text->left(end).toUtf8()};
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
