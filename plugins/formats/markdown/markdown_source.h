#pragma once

#include <QString>

namespace plotloom::markdown {

/// Rewrites what CommonMark would read otherwise than a book's author means it, keeping every line in its
/// place: numbers of list items, which it would count afresh, and addresses with spaces in them.
QString prepared(const QString& source);

/// The title in a YAML block at the top, if there is one.
QString declaredTitle(const QString& source);

/// The anchor that a heading gets, such as "the-old-mill".
QString slugOf(QStringView heading);

} // namespace plotloom::markdown
