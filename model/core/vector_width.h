#pragma once

#include <type_traits>

namespace plotloom {

/// How many doubles this processor takes in one instruction: 8 with AVX-512, 4 with AVX2, else 2, which every
/// x86-64 and 64-bit Arm processor does. It is 1, for plain arithmetic, if the compiler has no vector types.
int vectorWidth();
/// For the whole program, so that tests and benchmarks can run the narrower code. Zero lifts the limit.
void limitVectorWidth(int most);

template <int Width>
using WidthTag = std::integral_constant<int, Width>;

#if defined(__GNUC__) && defined(__x86_64__)
// Flattening compiles all that the kernel calls in its own source file for the wider instructions.
template <typename Kernel>
[[gnu::target("avx512f,avx512vl,avx512dq,avx2,fma"), gnu::flatten]] void runWithAvx512(const Kernel& kernel)
{
    kernel(WidthTag<8>());
}

template <typename Kernel>
[[gnu::target("avx2,fma"), gnu::flatten]] void runWithAvx2(const Kernel& kernel)
{
    kernel(WidthTag<4>());
}
#endif

/// Calls the kernel with the WidthTag of vectorWidth(), in a copy that is compiled for such vectors. Results
/// may differ between widths in their last digits.
template <typename Kernel>
void withVectors(const Kernel& kernel)
{
    switch (vectorWidth()) {
#if defined(__GNUC__) && defined(__x86_64__)
    case 8:
        return runWithAvx512(kernel);
    case 4:
        return runWithAvx2(kernel);
#endif
#if defined(__GNUC__)
    case 2:
        return kernel(WidthTag<2>());
#endif
    default:
        return kernel(WidthTag<1>());
    }
}

/// Has `Width` doubles, and the arithmetic of one. It may stand wherever they do in memory.
template <int Width>
struct Packed {
#if defined(__GNUC__)
    using Type [[gnu::vector_size(Width * sizeof(double)), gnu::aligned(sizeof(double))]] = double;
#endif
};

template <>
struct Packed<1> {
    using Type = double;
};

} // namespace plotloom
