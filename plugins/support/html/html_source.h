#pragma once

#include <QString>

namespace plotloom::html {

inline constexpr int deepestNesting = 5000;

/// Spells out XHTML's empty elements, such as <title/>, which an HTML parser would leave open, and its CDATA
/// sections, which it would drop.
QString withoutXmlForms(const QString& source);

/// Whether elements nest so deeply that parsing would take time by the square of their number.
bool nestsTooDeeply(const QString& source);

} // namespace plotloom::html
