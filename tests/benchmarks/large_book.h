#pragma once

#include "model/story/book.h"

namespace plotloom::test {

/// A book shaped like a long gamebook, the same on every call. Passages have about 60 words and come in
/// chapters of 100, and one in 25 is an ending. Most links lead a few passages on; of those beyond the one
/// that each passage needs, 4% lead up to 500 on and 8% up to 100 back. It has no positions, and more links
/// than asked for if it takes more to join every passage to the start and to an ending.
Book largeBook(int passages, int links);

} // namespace plotloom::test
