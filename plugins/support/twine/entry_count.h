#pragma once

#include <QList>
#include <QStringView>

namespace plotloom::twine {

/// Whether some files hold too many passages together, going by their headers alone. Each header runs from
/// `opening` to `closing`.
bool hasTooManyPassages(const QList<QStringView>& files, QStringView opening, QChar closing);

} // namespace plotloom::twine
