#pragma once

#include "model/story/book.h"

namespace plotloom::layered {

/// Gives every passage a position, from the origin on, and every choice its route. Links to passages that the
/// book lacks get none.
void arrange(Book& book);

} // namespace plotloom::layered
