#include "model/core/name_table.h"

namespace plotloom {

NameTable::NameTable(const QStringList& names)
{
    for (const QString& name : names) {
        add(name);
    }
}

int NameTable::add(const QString& name)
{
    if (const int index = indexOf(name); index != noIndex) {
        return index;
    }
    m_indices.insert(name, size());
    m_names += name;
    return size() - 1;
}

QList<int> NameTable::addAll(const NameTable& other)
{
    QList<int> indices;
    for (const QString& name : other.names()) {
        indices += add(name);
    }
    return indices;
}

int Roster::add(const QString& name, bool isSimulated)
{
    if (isSimulated) {
        simulated += name;
    }
    return names.add(name);
}

QList<int> Roster::addAll(const Roster& other)
{
    simulated += other.simulated;
    return names.addAll(other.names);
}

} // namespace plotloom
