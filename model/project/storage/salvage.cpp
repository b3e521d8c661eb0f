#include "model/project/storage/salvage.h"

#include "model/project/file/project_file.h"
#include "model/project/storage/adoption.h"
#include "model/project/storage/connection.h"
#include "model/project/storage/query.h"

#include <QFile>

namespace plotloom::storage {
namespace {

/// What every new project has before any row is written.
struct Blank {
    QByteArray bytes;
    qint64 pageSize = 0;
    QSet<qint64> rootPages;
    QStringList tables;
};

Blank blankOf(SQLite::Database& database, const QString& file)
{
    Blank blank{.pageSize = database.execAndGet("PRAGMA page_size").getInt64()};
    for (Query row(database, "SELECT rootpage, type = 'table', name FROM sqlite_schema"); row.next();) {
        blank.rootPages += row.integer(0);
        if (row.integer(1) != 0 && row.text(2) != "journal" && row.text(2) != "identity") {
            blank.tables += row.text(2);
        }
    }
    QFile bytes(file);
    blank.bytes = bytes.open(QIODevice::ReadOnly) ? bytes.readAll() : QByteArray();
    return blank;
}

/// Every project starts with the same list of tables on the same pages, so a lost list can be put back.
void graftSchema(const QString& file, const Blank& blank)
{
    QFile damaged(file);
    if (!damaged.open(QIODevice::ReadWrite)) {
        return;
    }
    // A page count of zero makes SQLite go by the size of the file.
    constexpr qsizetype pageCountAt = 28;
    const QByteArray pages = QByteArray(blank.bytes).replace(pageCountAt, 4, QByteArray(4, '\0'));
    for (qint64 page = 0; page * blank.pageSize < pages.size(); ++page) {
        if (!blank.rootPages.contains(page + 1) && damaged.seek(page * blank.pageSize)) {
            damaged.write(pages.mid(page * blank.pageSize, blank.pageSize));
        }
    }
}

/// Copies one table's rows, stepping over the pages that cannot be read.
class TableSalvage {
public:
    TableSalvage(SQLite::Database& from, SQLite::Database& to, const QString& table)
        : m_from(from), m_to(to), m_table(table.toStdString())
    {
    }

    /// Says whether the table was whole.
    bool run()
    {
        qint64 reached = 0;
        bool isWhole = true;
        for (int breaks = 0; !scan("rowid > ? ORDER BY rowid", reached) && breaks < mostBreaks; ++breaks) {
            isWhole = false;
            const auto beyond = readableAfter(reached);
            // Whatever lies between the damage and that row is reached from behind.
            qint64 back = beyond.value_or(std::numeric_limits<qint64>::max());
            scan("rowid <= ? ORDER BY rowid DESC", back, reached);
            if (!beyond) {
                break;
            }
            reached = *beyond;
        }
        return isWhole;
    }

private:
    static constexpr int mostBreaks = 100'000;

    /// Copies rows until `floor` or the end, and moves `at` along. False if damage stopped it.
    bool scan(const std::string& which, qint64& at, qint64 floor = 0)
    {
        try {
            SQLite::Statement row(m_from, "SELECT rowid, * FROM " + m_table + " WHERE " + which);
            row.bind(1, int64_t(at));
            const bool isForward = !which.ends_with("DESC");
            while (row.executeStep() && row.getColumn(0).getInt64() > floor) {
                copy(row);
                const qint64 id = row.getColumn(0).getInt64();
                at = isForward ? std::max(at, id) : id;
            }
            return true;
        } catch (const SQLite::Exception& /*damage*/) {
            return false;
        }
    }

    /// Tries ever longer jumps, since ids may be dense or far apart.
    std::optional<qint64> readableAfter(qint64 id)
    {
        for (qint64 jump = 1; jump < (std::numeric_limits<qint64>::max() - id) / 2; jump += jump / 8 + 1) {
            try {
                Query row(
                    m_from,
                    ("SELECT rowid FROM " + m_table + " WHERE rowid > ? ORDER BY rowid LIMIT 1").c_str());
                if (!row.with(id + jump).next()) {
                    break;
                }
                if (row.integer(0) > id) {
                    return row.integer(0);
                }
            } catch (const SQLite::Exception& /*damage*/) {
                continue;
            }
        }
        return std::nullopt;
    }

    void copy(SQLite::Statement& row)
    {
        if (!m_insert) {
            const QString marks = QString(",?").repeated(row.getColumnCount() - 1).mid(1);
            m_insert.emplace(m_to,
                             "INSERT OR IGNORE INTO " + m_table + " VALUES (" + marks.toStdString() + ')');
        }
        m_insert->tryReset();
        for (int column = 1; column < row.getColumnCount(); ++column) {
            const SQLite::Column value = row.getColumn(column);
            if (value.isNull()) {
                m_insert->bind(column);
            } else if (value.isInteger()) {
                m_insert->bind(column, int64_t(value.getInt64()));
            } else if (value.isFloat()) {
                m_insert->bind(column, value.getDouble());
            } else if (value.isText()) {
                m_insert->bind(column, value.getString());
            } else {
                const std::string bytes = value.getString();
                m_insert->bind(column, static_cast<const void*>(bytes.data()), int(bytes.size()));
            }
        }
        m_insert->exec();
    }

    SQLite::Database& m_from;
    SQLite::Database& m_to;
    std::string m_table;
    std::optional<SQLite::Statement> m_insert;
};

/// Lets SQLite read on where the file is shorter than its header says.
void tolerateDamage(SQLite::Database& database)
{
    database.exec("PRAGMA writable_schema = ON");
}

Result<void> checkSchema(const QString& file, const QString& path, const Blank& blank)
{
    return withDatabase(file, path, SQLite::OPEN_READWRITE, [&](SQLite::Database& database) {
        tolerateDamage(database);
        return formatOf(database, path, projectFormatVersion).map([&](int /*format*/) {
            for (const QString& table : blank.tables) {
                const Query prepared(database, qUtf8Printable("SELECT * FROM " + table));
            }
        });
    });
}

} // namespace

Result<void> salvage(const QString& path, const QString& folder, const SalvageReader& read)
{
    const QString copy = folder + "/damaged";
    if (!QFile::copy(path, copy) || !QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner)) {
        return failure("missing-file", path, Tr::tr("The file cannot be copied for the rescue."),
                       Tr::tr("Check its name, and that the folder for temporary files has room."));
    }
    // What a crash left half done is rolled back first.
    QFile::copy(path + "-journal", copy + "-journal");
    const QString sound = folder + "/sound";
    return withDatabase(sound, path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                        [&](SQLite::Database& rows) -> Result<void> {
                            rows.exec("PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF");
                            createTables(rows);
                            const Blank blank = blankOf(rows, sound);
                            if (const auto known = checkSchema(copy, path, blank); !known) {
                                if (known.error().code == "newer-project") {
                                    return known;
                                }
                                graftSchema(copy, blank);
                            }
                            return withDatabase(copy, path, SQLite::OPEN_READONLY,
                                                [&](SQLite::Database& damaged) {
                                                    tolerateDamage(damaged);
                                                    rows.exec("BEGIN");
                                                    QStringList damagedTables = blank.tables;
                                                    damagedTables.removeIf([&](const QString& table) {
                                                        return TableSalvage(damaged, rows, table).run();
                                                    });
                                                    adoptLooseRows(copy, rows, blank.tables, damagedTables);
                                                    read(rows, damagedTables);
                                                    return Result<void>();
                                                });
                        });
}

} // namespace plotloom::storage
