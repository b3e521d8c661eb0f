#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace plotloom {

/// Stands for an index where there is none.
inline constexpr int noIndex = -1;

/// Numbers names from 0 in the order in which they are first seen.
class NameTable {
public:
    NameTable() = default;
    explicit NameTable(const QStringList& names);

    int add(const QString& name);
    /// Adds all of another table's names and gives the index here of each.
    QList<int> addAll(const NameTable& other);

    int indexOf(const QString& name) const { return m_indices.value(name, noIndex); }
    const QString& operator[](int index) const { return m_names[index]; }
    const QStringList& names() const { return m_names; }
    int size() const { return int(m_names.size()); }

    friend bool operator==(const NameTable& a, const NameTable& b) { return a.m_names == b.m_names; }

private:
    QStringList m_names;
    QHash<QString, int> m_indices;
};

/// The players behind some data.
struct Roster {
    NameTable names;
    QSet<QString> simulated;

    int add(const QString& name, bool isSimulated);
    QList<int> addAll(const Roster& other);

    bool operator==(const Roster&) const = default;
};

} // namespace plotloom
