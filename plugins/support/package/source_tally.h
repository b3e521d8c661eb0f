#pragma once

#include "model/prose/section_tally.h"

namespace plotloom {

/// Counts the signs of sections in HTML or Markdown as it stands in the file. Each may hold the other.
void tallySource(SectionTally& tally, QStringView source);

} // namespace plotloom
