#include "model/figure/ruler.h"

#include <QLocale>

namespace plotloom {
namespace {

QString localNumber(double value, char format, int precision)
{
    return QLocale().toString(value == 0 ? 0.0 : value, format, precision);
}

QList<Tick> evenTicks(const Scale& range, double most, bool isWhole)
{
    double step = roundStep(range.span() / std::max(most, 1.0));
    // One tick alone gives no scale.
    while (std::floor(range.high / step + 1e-9) - std::ceil(range.low / step - 1e-9) < 1) {
        step = roundStep(step / 2.6);
    }
    step = isWhole ? std::max(step, 1.0) : step;
    const int decimals = std::max(0, int(-std::floor(std::log10(step) + 1e-9)));
    const bool isExtreme = decimals > 6 || std::max(-range.low, range.high) >= 1e10;
    QList<Tick> ticks;
    for (auto i = qint64(std::ceil(range.low / step - 1e-9)); double(i) <= range.high / step + 1e-9; ++i) {
        const double value = double(i) * step;
        ticks += Tick{value, isExtreme ? localNumber(value, 'g', 13) : fixedNumber(value, decimals)};
    }
    return ticks;
}

} // namespace

double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - 1e-9)) {
            return factor * power;
        }
    }
    return 10 * power;
}

QString fixedNumber(double value, int decimals)
{
    return localNumber(std::abs(value) <= 0.5 * std::pow(10, -decimals) ? 0 : value, 'f', decimals);
}

QString readableNumber(double value)
{
    if (std::isnan(value)) {
        return {};
    }
    return std::abs(value) >= 1000 && std::abs(value) < 1e15 ? fixedNumber(value, 0)
                                                             : localNumber(value, 'g', 4);
}

void Extent::add(double value)
{
    if (isDrawable(value)) {
        values =
            values ? Scale{std::min(values->low, value), std::max(values->high, value)} : Scale{value, value};
        isWhole = isWhole && value == std::trunc(value);
    }
}

Ruler::Ruler(const Axis& axis, const Extent& extent, qsizetype slots)
    : m_categories(axis.categories), m_slots(slots), m_isLogarithmic(axis.isLogarithmic && slots == 0)
{
    if (slots > 0) {
        m_range = {-0.5, double(slots) - 0.5};
        return;
    }
    const bool isGiven = axis.range && isDrawable(axis.range->low) && isDrawable(axis.range->high) &&
                         axis.range->low < axis.range->high && (!m_isLogarithmic || axis.range->low > 0);
    m_range = isGiven ? *axis.range : extent.values.value_or(Scale{1, 1});
    if (m_isLogarithmic) {
        m_range = {std::max(std::log10(m_range.low), -300.0), std::min(std::log10(m_range.high), 300.0)};
    } else if (extent.startsAtZero && !isGiven) {
        m_range = {std::min(m_range.low, 0.0), std::max(m_range.high, 0.0)};
    }
    m_restsOnZero = extent.startsAtZero && !m_isLogarithmic && m_range.low >= 0;
    m_isWhole = extent.isWhole && extent.values && !m_isLogarithmic && (!isGiven || m_range.span() > 2);
    const double size =
        std::max({std::abs(m_range.low), std::abs(m_range.high), m_isLogarithmic ? 1.0 : 0.0});
    if (m_range.high - m_range.low <= std::max(size * 1e-11, 1e-150)) {
        const double room = m_isWhole || size < 1e-100 ? std::max(1.0, size * 1e-6) : size / 10;
        m_range = {m_restsOnZero ? 0 : m_range.low - room, m_range.high + room};
    } else if (m_isLogarithmic && extent.startsAtZero && !isGiven) {
        m_range.low = std::ceil(m_range.low) - 1;
    }
}

void Ruler::stretch(double from, double to, double inset)
{
    const double inwards =
        m_slots > 0 ? 0 : std::copysign(std::min(inset, std::abs(to - from) / 4), to - from);
    m_from = m_restsOnZero ? from : from + inwards;
    m_to = to - inwards;
}

double Ruler::base() const
{
    return m_isLogarithmic ? m_from : place(m_range.clamp(0));
}

QList<Tick> Ruler::ticks(double gap) const
{
    if (m_slots > 0) {
        return categoryTicks(gap);
    }
    const double most = std::abs(m_to - m_from) / gap;
    if (!m_isLogarithmic) {
        return evenTicks(m_range, most, m_isWhole);
    }
    const QList<Tick> decades = decadeTicks(most);
    return decades.size() >= 2 || m_range.span() > 1
               ? decades
               : evenTicks({std::pow(10, m_range.low), std::pow(10, m_range.high)}, most / 2, false);
}

QList<Tick> Ruler::categoryTicks(double gap) const
{
    const auto stride = qsizetype(std::ceil(gap / std::max(slotLength(), 1e-9)));
    QList<Tick> ticks;
    if (m_categories.isEmpty()) {
        const auto round = qsizetype(std::llround(roundStep(double(stride))));
        for (qsizetype number = round; number <= m_slots; number += round) {
            ticks += Tick{double(number - 1), fixedNumber(double(number), 0)};
        }
    }
    for (qsizetype i = 0; i < std::min(m_slots, m_categories.size()); i += stride) {
        ticks += Tick{double(i), m_categories[i]};
    }
    return ticks;
}

QList<Tick> Ruler::decadeTicks(double most) const
{
    const double perDecade = most / m_range.span();
    const QList<double> factors =
        perDecade >= 3 || m_range.span() < 2 ? QList<double>{1, 2, 5} : QList<double>{1};
    const int stride = int(std::ceil(1 / std::max(perDecade, 0.01)));
    QList<Tick> ticks;
    for (int decade = int(std::floor(m_range.low)); decade <= m_range.high + 1e-9; ++decade) {
        for (const double factor : factors) {
            const double measure = decade + std::log10(factor);
            if (decade % stride == 0 && measure >= m_range.low - 1e-9 && measure <= m_range.high + 1e-9) {
                const double value = factor * std::pow(10, decade);
                ticks += Tick{value, std::abs(decade) > 6 ? localNumber(value, 'g', 1)
                                                          : fixedNumber(value, std::max(0, -decade))};
            }
        }
    }
    return ticks;
}

} // namespace plotloom
