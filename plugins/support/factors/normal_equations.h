#pragma once

#include "model/core/random.h"

#include <Eigen/Core>

namespace plotloom::factors {

using Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using VectorView = Eigen::Ref<const Vector>;

/// The least squares problem xᵀ G x / 2 − bᵀ x, built up row by row. It is also the normal distribution
/// with precision G and mean G⁻¹ b.
class NormalEquations {
public:
    explicit NormalEquations(Index size) : m_gram(size, size), m_moment(size) {}

    /// Starts again from the penalty ridge |x − centre|².
    void reset(double ridge, const VectorView& centre);
    void reset(const Matrix& gram, const VectorView& moment);
    /// Adds weight × row rowᵀ to G and moment × row to b.
    void add(const VectorView& row, double weight, double moment);

    Matrix gram() const;
    Vector& moment() { return m_moment; }

    /// Coordinate descent from x over x ≥ 0. No sweep raises the objective.
    void improveNonNegative(Eigen::Ref<Vector> x, int sweeps);

    /// Replaces G by L, where G = L Lᵀ. The functions below need this, and those above a reset after it.
    void factorise();
    Vector solution() const;
    /// Replaces v by L⁻¹ v.
    void whiten(Eigen::Ref<Vector> v) const;
    /// Replaces v by L⁻ᵀ v. After whiten() that gives G⁻¹ v, and from standard normal draws one with
    /// covariance G⁻¹.
    void colour(Eigen::Ref<Vector> v) const;
    Matrix inverse() const;

private:
    Matrix m_gram; ///< Only the lower triangle counts.
    Vector m_moment;
};

/// Of a symmetric, positive definite matrix.
Matrix inverseOf(const Matrix& matrix);
/// The lower triangle L for which such a matrix is L Lᵀ.
Matrix choleskyOf(const Matrix& matrix);

Matrix normalDraws(Index rows, Index columns, double deviation, Random& random);

} // namespace plotloom::factors
