#include "model/project/storage/query.h"
#include "model/project/storage/storage.h"

namespace plotloom::storage {

QList<Curve> readCurves(SQLite::Database& database)
{
    QList<Curve> curves;
    Query key(database,
              "SELECT position, performance FROM curve_keys WHERE curve = ? ORDER BY position, number");
    for (Query row(database, "SELECT id, name FROM curves ORDER BY id"); row.next();) {
        Curve& curve = curves.emplaceBack(Curve{{row.integer(0)}, row.text(1)});
        for (key.with(curve.id); key.next();) {
            curve.keys += Curve::Key{key.real(0), key.real(1)};
        }
        if (curve.keys.isEmpty()) {
            throw Inconsistent{"curve_keys"};
        }
    }
    return curves;
}

void write(SQLite::Database& database, const Exchange<Curve>& change)
{
    runForEach(database, "DELETE FROM curves WHERE id = ?", change.before);
    Query insertKey(database, "INSERT INTO curve_keys VALUES (?, ?, ?, ?)");
    for (const Curve& curve : change.after) {
        Query(database, "INSERT INTO curves VALUES (?, ?)").run(curve.id, curve.name);
        int number = 0;
        for (const Curve::Key& key : curve.keys) {
            insertKey.run(curve.id, number++, key.position, key.performance);
        }
    }
}

QList<StoredDomain> readDomains(SQLite::Database& database)
{
    QList<StoredDomain> domains;
    for (Query row(database, "SELECT id, name, source FROM domains ORDER BY id"); row.next();) {
        domains += StoredDomain{{row.integer(0)}, row.text(1), row.text(2)};
    }
    return domains;
}

void write(SQLite::Database& database, const Exchange<StoredDomain>& change)
{
    runForEach(database, "DELETE FROM domains WHERE id = ?", change.before);
    for (const StoredDomain& domain : change.after) {
        Query(database, "INSERT INTO domains VALUES (?, ?, ?)").run(domain.id, domain.name, domain.source);
    }
}

} // namespace plotloom::storage
