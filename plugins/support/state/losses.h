#pragma once

#include "model/core/diagnostic.h"
#include "model/story/book.h"

namespace plotloom::state {

/// Whether the book has variables, conditions or effects.
bool isUsedIn(const Book& book);

/// The warning of a format that has no place for state. None for a book without any.
Diagnostics dropped(const Book& book);

/// The warning of a format that offers secret choices like any other.
Diagnostics secretsShown(const Book& book);

/// A warning for each condition and each passage's effects that a mistake keeps from being translated.
Diagnostics mistakes(const Book& book);

} // namespace plotloom::state
