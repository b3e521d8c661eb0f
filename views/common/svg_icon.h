#pragma once

#include <QIcon>

namespace plotloom {

/// An icon that is drawn only when it is first shown, at just that size. `ink` stands for the file's
/// currentColor.
QIcon svgIcon(const QString& path, const QColor& ink);

} // namespace plotloom
