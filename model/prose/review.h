#pragma once

#include "model/core/result.h"
#include "model/prose/draft.h"

// What an author does to a draft before importing it. Each gives the changed draft.

namespace plotloom::review {

/// The accepted headings, as places in Draft::marks. Passage k of the book starts at the k-th.
QList<qsizetype> headings(const Draft& draft);
/// The place in the book of the passage that holds an offset, or -1 before the first.
qsizetype passageAt(const Draft& draft, qsizetype offset);
/// The mark that an offset lies in or touches. Null where there is none.
const Mark* markAt(const Draft& draft, qsizetype offset);

/// Accepts or rejects a mark, and so settles its doubt. A lost heading that is accepted is written in.
Result<Draft> decide(Draft draft, qsizetype mark, bool isAccepted);

/// Starts a passage at an offset. Where its name is not printed there, it is written in.
Result<Draft> split(Draft draft, qsizetype offset, const QString& name);
/// Joins the passage that holds an offset to the one before.
Result<Draft> merge(const Draft& draft, qsizetype offset);

/// Makes some text lead to a passage, in place of wherever it led.
Result<Draft> link(Draft draft, TextSpan span, const QString& target);
Result<Draft> unlink(const Draft& draft, qsizetype offset);

} // namespace plotloom::review
