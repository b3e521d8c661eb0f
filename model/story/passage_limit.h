#pragma once

#include "model/core/limits.h"
#include "model/core/result.h"

namespace plotloom {

inline Failure tooManyPassages(const QString& path)
{
    return failure("too-large", path,
                   Tr::tr("The file has more than the limit of %L1 passages.").arg(limits::passages),
                   Tr::tr("Split it into smaller files."));
}

/// For counts that a reader can take at a glance, so that it refuses a file before the long work. Entries
/// that are not sure to be passages may be notes, so the host checks the exact number afterwards.
inline bool isPastPassageLimit(qsizetype entries, qsizetype surePassages)
{
    constexpr qsizetype roomForNotes = 1'000;
    return surePassages > limits::passages || entries > limits::passages + roomForNotes;
}

} // namespace plotloom
