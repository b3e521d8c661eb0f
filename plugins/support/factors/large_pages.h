#pragma once

#include <cstddef>
#include <vector>

namespace plotloom::factors {

/// Aligned to a line of the cache at least.
void* allocateInLargePages(size_t bytes);
void freeLargePages(void* memory, size_t bytes);

template <typename T>
struct LargePageAllocator {
    using value_type = T;

    T* allocate(size_t count) { return static_cast<T*>(allocateInLargePages(count * sizeof(T))); }
    void deallocate(T* memory, size_t count) { freeLargePages(memory, count * sizeof(T)); }

    template <typename Other>
    explicit operator LargePageAllocator<Other>() const
    {
        return {};
    }
    bool operator==(const LargePageAllocator&) const = default;
};

/// For megabytes that are visited in no order. In pages of the usual size, finding each page would take
/// longer than the work on it.
template <typename T>
using LargeVector = std::vector<T, LargePageAllocator<T>>;

} // namespace plotloom::factors
