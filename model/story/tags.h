#pragma once

#include <QString>

// Tags that mean something to a numbered gamebook. See also endingTag.

namespace plotloom {

/// On a passage whose number must not change, since readers work it out or note it down.
inline const QString pinnedTag = "pinned";
/// On a note that follows the last passage.
inline const QString backMatterTag = "back-matter";

} // namespace plotloom
