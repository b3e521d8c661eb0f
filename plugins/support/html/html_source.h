#pragma once

#include <QString>

namespace plotloom::html {

inline constexpr int deepestNesting = 5000;

/// Spells out XHTML's empty elements, such as <title/>, which an HTML parser would leave open.
QString withEmptyElementsClosed(const QString& source);

/// Whether elements nest so deeply that parsing would take time by the square of their number.
bool nestsTooDeeply(const QString& source);

} // namespace plotloom::html
