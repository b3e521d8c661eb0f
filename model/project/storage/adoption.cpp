#include "model/project/storage/adoption.h"

#include "model/project/storage/loose_rows.h"
#include "model/project/storage/query.h"

#include <QFile>

#include <list>

namespace plotloom::storage {
namespace {

class FosterTable {
public:
    FosterTable(SQLite::Database& database, const QString& name, bool isDamaged) : isDamaged(isDamaged)
    {
        qsizetype keys = 0;
        Query column(database, "SELECT type, \"notnull\", pk FROM pragma_table_info(?)");
        for (column.with(name); column.next();) {
            m_columns += Slot{column.text(0), column.integer(1) == 0};
            keys += column.integer(2) > 0 ? 1 : 0;
        }
        m_startsWithId = keys == 1;
        const QString marks = QString(",?").repeated(m_columns.size()).mid(1);
        m_insert.emplace(database,
                         ("INSERT OR IGNORE INTO " + name + " VALUES (" + marks + ')').toStdString());
        m_find.emplace(database, qUtf8Printable("SELECT 1 FROM " + name + " WHERE rowid = ?"));
    }

    bool fits(const LooseRow& row) const
    {
        return std::ranges::equal(m_columns, row.values, &Slot::takes) &&
               (!m_startsWithId || !row.values[0].isValid());
    }

    bool has(const LooseRow& row) { return m_startsWithId && m_find->with(row.id).next(); }

    void add(LooseRow row)
    {
        // An id that is the row's own is not stored a second time.
        row.values[0] = m_startsWithId ? QVariant(row.id) : row.values[0];
        m_insert->tryReset();
        for (int index = 1; const QVariant& value : std::as_const(row.values)) {
            bind(index++, value);
        }
        m_insert->exec();
    }

    const bool isDamaged;

private:
    struct Slot {
        QString type;
        bool mayBeNull = false;

        bool takes(const QVariant& value) const
        {
            switch (value.typeId()) {
            case QMetaType::LongLong:
                // SQLite stores a whole REAL as an integer.
                return type == u"INTEGER" || type == u"REAL";
            case QMetaType::Double:
                return type == u"REAL";
            case QMetaType::QString:
                return type == u"TEXT";
            case QMetaType::QByteArray:
                return type == u"BLOB";
            default:
                return mayBeNull;
            }
        }
    };

    void bind(int index, const QVariant& value)
    {
        switch (value.typeId()) {
        case QMetaType::LongLong:
            return m_insert->bind(index, int64_t(value.toLongLong()));
        case QMetaType::Double:
            return m_insert->bind(index, value.toDouble());
        case QMetaType::QString:
            return m_insert->bind(index, value.toString().toStdString());
        case QMetaType::QByteArray: {
            const QByteArray bytes = value.toByteArray();
            return m_insert->bind(index, static_cast<const void*>(bytes.constData()), int(bytes.size()));
        }
        default:
            return m_insert->bind(index);
        }
    }

    QList<Slot> m_columns;
    bool m_startsWithId = false;
    std::optional<SQLite::Statement> m_insert;
    std::optional<Query> m_find;
};

} // namespace

void adoptLooseRows(const QString& file, SQLite::Database& sound, const QStringList& tables,
                    const QStringList& damaged)
{
    QFile pages(file);
    const uchar* bytes = pages.open(QIODevice::ReadOnly) ? pages.map(0, pages.size()) : nullptr;
    if (!bytes || damaged.isEmpty()) {
        return;
    }
    std::list<FosterTable> fosters;
    for (const QString& table : tables) {
        fosters.emplace_back(sound, table, damaged.contains(table));
    }
    const auto adopt = [&](const LooseRow& row) {
        // A few tables have columns of the same types. If more than one of those is damaged, the row stays
        // lost.
        QList<FosterTable*> homes;
        for (FosterTable& table : fosters) {
            if (table.fits(row) && table.has(row)) {
                return;
            }
            if (table.isDamaged && table.fits(row)) {
                homes += &table;
            }
        }
        if (homes.size() == 1) {
            homes.first()->add(row);
        }
    };
    forEachLooseRow({bytes, pages.size()}, sound.execAndGet("PRAGMA page_size").getInt64(), adopt);
}

} // namespace plotloom::storage
