#pragma once

#include <QHash>
#include <QString>

namespace plotloom {

/// Hands out each name once.
class UniqueNames {
public:
    /// The name itself, or the name with a number added.
    QString take(const QString& wanted);

private:
    QHash<QString, int> m_uses;
};

} // namespace plotloom
