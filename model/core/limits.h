#pragma once

#include <QtGlobal>

/// Input past these is refused. docs/files.md lists them.
namespace plotloom::limits {

inline constexpr qint64 mebibyte = 1024LL * 1024;
inline constexpr qint64 bookBytes = 64 * mebibyte;
inline constexpr qint64 tableBytes = 1024 * mebibyte;
inline constexpr qint64 domainBytes = 4 * mebibyte;
inline constexpr qsizetype passages = 100'000;
inline constexpr qsizetype codeLength = 2'000;
/// Counters stay within this, either side of zero.
inline constexpr int counter = 1'000'000'000;
inline constexpr qsizetype curveKeys = 1'000;
inline constexpr int level = 9999;
inline constexpr int storiesAtOnce = 1'000;
/// Keeps squares and sums of values finite.
inline constexpr double magnitude = 1e100;

} // namespace plotloom::limits
