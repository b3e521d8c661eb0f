#pragma once

#include "plugins/support/package/pages.h"

namespace plotloom::html {

/// Adds the text of an HTML or XHTML page, or of a fragment that starts at `firstLine` of its file.
/// Scripts and styles are passed over, and nothing that the page refers to is loaded.
Result<void> read(ManuscriptWriter& writer, const Page& page, qsizetype firstLine = 1);

/// The text that an entity such as "&eacute;" stands for.
QString decodeEntity(const QByteArray& entity);

bool isElementName(const QString& name);

} // namespace plotloom::html
