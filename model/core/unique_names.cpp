#include "model/core/unique_names.h"

namespace plotloom {

QString UniqueNames::take(const QString& wanted)
{
    QString name = wanted;
    while (m_uses.contains(name)) {
        name = wanted + " (" + QString::number(++m_uses[wanted]) + ')';
    }
    m_uses.insert(name, 1);
    return name;
}

} // namespace plotloom
