#pragma once

#include "plugins/support/package/pages.h"

namespace plotloom::markdown {

/// Adds the text of a page, with an anchor for each heading under the name that GitHub would give it.
Result<void> read(ManuscriptWriter& writer, const Page& page);

} // namespace plotloom::markdown
