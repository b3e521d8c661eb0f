#pragma once

#include <algorithm>
#include <functional>

namespace plotloom {

/// The range of a rating or a performance.
struct Scale {
    double low = 0;
    double high = 0;

    /// Never zero, so that constant data can be divided by it.
    double span() const { return high > low ? high - low : 1; }
    double clamp(double value) const { return std::clamp(value, low, high); }
    double toUnit(double value) const { return (value - low) / span(); }
    double fromUnit(double unit) const { return clamp(low + unit * span()); }

    bool operator==(const Scale&) const = default;
};

/// The range of one member over rows, of which there must be at least one.
template <typename Rows, typename Member>
Scale scaleOf(const Rows& rows, Member member)
{
    const auto [lowest, highest] = std::ranges::minmax_element(rows, {}, member);
    return {std::invoke(member, *lowest), std::invoke(member, *highest)};
}

} // namespace plotloom
