#include "plugins/support/factors/large_pages.h"

#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace plotloom::factors {
namespace {

constexpr size_t largePage = size_t(2) << 20U;

size_t alignmentFor(size_t bytes)
{
    return bytes < largePage / 2 ? 64 : largePage;
}

} // namespace

void* allocateInLargePages(size_t bytes)
{
    const size_t alignment = alignmentFor(bytes);
    const size_t whole = (bytes + alignment - 1) / alignment * alignment;
    void* memory = operator new(whole, std::align_val_t(alignment));
#if defined(__linux__)
    // Only a wish, which the system may refuse.
    if (alignment == largePage) {
        madvise(memory, whole, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

void freeLargePages(void* memory, size_t bytes)
{
    operator delete(memory, std::align_val_t(alignmentFor(bytes)));
}

} // namespace plotloom::factors
