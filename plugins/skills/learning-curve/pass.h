#pragma once

#include "plugins/skills/learning-curve/parameters.h"

#include <Eigen/Core>

namespace plotloom::learning {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

inline constexpr int rowWidth = 1 + mostFactors;

/// The slope and the curvature of the log likelihood in one task's row.
struct TaskSums {
    Eigen::Vector<double, rowWidth> slope = decltype(slope)::Zero();
    Eigen::Matrix<double, rowWidth, rowWidth> curvature = decltype(curvature)::Zero();
};

/// What one pass of the filter over players finds.
struct Sums {
    Vector shifts = Vector::Zero(TermCount);
    Matrix shiftSquares = Matrix::Zero(TermCount, TermCount);
    Matrix doubts = Matrix::Zero(TermCount, TermCount);
    std::vector<TaskSums> tasks;
    double squaredErrors = 0;
    double variances = 0;
};

Matrix matrixOf(const Covariance& covariance);

// Both use all cores, and give the same for any number of them. After a cancel their results are of no use.

/// Follows every player through their turns.
Sums passOver(const SkillData& data, const Parameters& model, const Progress& progress);
/// The cross entropy of forecasts one turn ahead, over about so many of the first turns.
double forecastLoss(const SkillData& data, size_t turns, const Parameters& model, const Progress& progress);

} // namespace plotloom::learning
