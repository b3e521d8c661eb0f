#pragma once

#include <QStringList>

namespace plotloom::test {

/// A format's id, and after a comma how its sections are marked where it has several ways.
QStringList longBookKinds();

/// A book whose sections are numbered from 1, and each hold these words and a link to the next.
QByteArray longBookOf(const QString& kind, qsizetype sections, const QByteArray& words = "On.");

} // namespace plotloom::test
