#include "model/core/vector_width.h"

#include <algorithm>
#include <atomic>
#include <bit>

namespace plotloom {
namespace {

int widestVectors()
{
#if defined(__GNUC__) && defined(__x86_64__)
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) {
        return 2;
    }
    return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") ? 8 : 4;
#elif defined(__GNUC__)
    return 2;
#else
    return 1;
#endif
}

std::atomic<int> chosenWidth = widestVectors();

} // namespace

int vectorWidth()
{
    return chosenWidth.load(std::memory_order_relaxed);
}

void limitVectorWidth(int most)
{
    chosenWidth = most > 0 ? std::min(int(std::bit_floor(unsigned(most))), widestVectors()) : widestVectors();
}

} // namespace plotloom
