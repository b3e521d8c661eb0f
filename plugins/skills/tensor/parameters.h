#pragma once

#include "model/core/scale.h"
#include "model/extension/skill_backend.h"

namespace plotloom::tensor {

/// Performance is moved onto 0 to this, so that one learning rate suits every scale.
inline constexpr double innerRange = 2;

/// A row of numbers for each player, task, level or turn.
struct Rows {
    int width = 1;
    QList<double> values;

    qsizetype count() const { return values.size() / width; }
    std::span<double> operator[](qsizetype row) { return {values.data() + row * width, size_t(width)}; }
    std::span<const double> operator[](qsizetype row) const
    {
        return {values.data() + row * width, size_t(width)};
    }
};

/// performance = mean + player bias + item bias + sum over k of player[k] * item[k] * phi[k],
/// where phi[k] is the mean over the last `window` turns of time[turn][k] * that turn's performance.
///
/// An item is a task at a level, and its row is the sum of theirs. Players, tasks and levels hold `rank`
/// factors and then their bias.
struct Parameters {
    int rank = 1;
    int window = 1;
    Scale scale;
    double mean = 0;
    Rows tasks;
    Rows levels;
    Rows times;
    QList<double> meanPlayer;
    QList<double> meanTask;

    double toInner(double performance) const { return innerRange * scale.toUnit(performance); }

    /// A turn past the longest trace has the factors of its last.
    qsizetype timeRow(qsizetype turn) const { return std::clamp(turn, qsizetype(0), times.count() - 1); }
};

Result<Parameters> fit(const SkillData& data, const Settings& settings, Seed seed, Progress& progress);

} // namespace plotloom::tensor
