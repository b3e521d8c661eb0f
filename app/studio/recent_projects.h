#pragma once

#include <QStringList>

namespace plotloom::recent {

/// Paths, the last opened first. A file may since have been moved.
QStringList projects();
void add(const QString& path);
void remove(const QString& path);

} // namespace plotloom::recent
