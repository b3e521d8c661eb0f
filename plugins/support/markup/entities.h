#pragma once

#include <QString>

namespace plotloom {

/// Safe as the content or a quoted attribute of HTML and XML. Characters that XML forbids are left out.
QString escapeMarkup(QStringView text);

/// Decodes numeric references and those that namedCharacter knows. Others stay as they are.
QString decodeEntities(const QString& text);

/// The text for a name such as "amp" or "eacute", in HTML's or Project Aon's spelling. Empty if unknown.
QString namedCharacter(const QString& name);

} // namespace plotloom
