#pragma once

#include <QVariantList>

#include <functional>

namespace plotloom::storage {

/// A row as a page of SQLite's holds it, without the table that it belongs to.
struct LooseRow {
    qint64 id = 0;
    QVariantList values; ///< Each is null, a qint64, a double, a QString or a QByteArray.
};

/// Visits each whole row on each page of rows, whether or not anything still leads to that page.
/// The layout is that of sqlite.org/fileformat2.html.
void forEachLooseRow(QByteArrayView file, qint64 pageSize, const std::function<void(const LooseRow&)>& visit);

} // namespace plotloom::storage
