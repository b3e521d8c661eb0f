#pragma once

#include <QStringView>

#include <optional>

namespace plotloom {

struct SpelledNumber {
    int value = 0;
    qsizetype length = 0;
};

/// The longest number in whole words that the text starts with, such as "twenty-two" or "einundzwanzig".
/// Knows English, French, German, Italian and Spanish.
std::optional<SpelledNumber> spelledNumberAt(QStringView text);

} // namespace plotloom
