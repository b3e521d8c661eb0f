#pragma once

#include "model/figure/figure.h"

#include <cmath>

namespace plotloom {

/// False for NaN, and for numbers so large that their differences would overflow.
inline bool isDrawable(double value)
{
    return std::abs(value) < 1e150;
}

/// In the user's number format, and never a negative zero.
QString fixedNumber(double value, int decimals);
/// The same, to four digits or else to the whole number.
QString readableNumber(double value);

/// The least of 1, 2 or 5 times a power of ten that is no less than `least`.
double roundStep(double least);

/// What an axis has to show.
struct Extent {
    std::optional<Scale> values;
    bool isWhole = true; ///< Then ticks stand at whole numbers only.
    bool startsAtZero = false;

    void add(double value);
};

struct Tick {
    double value = 0;
    QString text;
};

/// Maps the values of an axis to places on the page.
class Ruler {
public:
    Ruler() = default;
    /// With `slots`, the axis is that many categories.
    Ruler(const Axis& axis, const Extent& extent, qsizetype slots);

    /// Where the lowest and the highest value go. Numbers keep `inset` clear of both, for their markers.
    void stretch(double from, double to, double inset);

    /// NaN for a value that has no place, such as zero on a logarithmic axis.
    double place(double value) const
    {
        const double measure = m_isLogarithmic ? std::log10(value) : value;
        return isDrawable(measure) ? m_from + m_range.toUnit(measure) * (m_to - m_from) : NAN;
    }
    /// Where bars start.
    double base() const;

    qsizetype slots() const { return m_slots; }
    double slotLength() const { return std::abs(m_to - m_from) / m_range.span(); }

    /// Round values, or every so many categories, that are at least about `gap` apart.
    QList<Tick> ticks(double gap) const;

private:
    QList<Tick> categoryTicks(double gap) const;
    QList<Tick> decadeTicks(double most) const;

    Scale m_range{0, 1};
    QStringList m_categories;
    qsizetype m_slots = 0;
    bool m_isLogarithmic = false;
    bool m_isWhole = false;
    bool m_restsOnZero = false;
    double m_from = 0;
    double m_to = 1;
};

} // namespace plotloom
