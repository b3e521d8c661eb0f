#pragma once

#include <QStringView>

#include <optional>

namespace plotloom {

/// What a cell means by each of two conventions. A cell that fits only one tells which its column follows.
struct CellMeaning {
    std::optional<double> first;
    std::optional<double> second;

    bool isValid() const { return first || second; }
    bool isAmbiguous() const { return first && second && *first != *second; }
    /// Where the convention does not matter.
    std::optional<double> either() const { return first ? first : second; }
};

/// With a decimal point, and with a decimal comma. Digits may be grouped, and 50% is 0.5.
CellMeaning numberIn(QStringView cell);

/// With the day first, and with the month first. In seconds since 1970; UTC unless the cell says otherwise.
CellMeaning dateIn(QStringView cell);

/// For a year of two digits, as POSIX has it.
inline int fullYear(int year)
{
    return year + (year < 69 ? 2000 : 1900);
}

/// A time below this, which is in 1973, counts turns or seconds of play.
inline constexpr double earliestTimestamp = 1e8;

/// Such as 18:30, in seconds since midnight.
std::optional<double> clockTimeIn(QStringView cell);

/// Whether it is a heading such as "Total" or "Avg rating".
bool namesSummary(QStringView cell);

/// Whether it is blank or a usual mark for no value, such as NA.
bool isMissingMark(QStringView cell);

} // namespace plotloom
