#include "plugins/support/factors/normal_equations.h"

#include <cmath>

// These systems are small. At such sizes plain loops beat Eigen's blocked
// decompositions, which also take long to compile.

namespace plotloom::factors {
namespace {

constexpr double negligible = 1e-12;

/// A direction that the data leave open gets a tiny pivot, so the solution stays finite.
void factoriseInPlace(Matrix& matrix)
{
    const Index size = matrix.rows();
    for (Index k = 0; k < size; ++k) {
        double* column = &matrix(0, k);
        const bool isOpen = column[k] < negligible;
        const double pivot = std::sqrt(std::max(column[k], negligible));
        const double scale = isOpen ? 0 : 1 / pivot;
        column[k] = pivot;
        for (Index i = k + 1; i < size; ++i) {
            column[i] *= scale;
        }
        for (Index j = k + 1; j < size; ++j) {
            double* __restrict later = &matrix(0, j);
            const double share = column[j];
            for (Index i = j; i < size; ++i) {
                later[i] -= share * column[i];
            }
        }
    }
}

void mirror(Matrix& lower)
{
    for (Index j = 0; j < lower.cols(); ++j) {
        for (Index i = 0; i < j; ++i) {
            lower(i, j) = lower(j, i);
        }
    }
}

} // namespace

void NormalEquations::reset(double ridge, const VectorView& centre)
{
    m_gram.setZero();
    m_gram.diagonal().setConstant(ridge);
    m_moment = ridge * centre;
}

void NormalEquations::reset(const Matrix& gram, const VectorView& moment)
{
    m_gram = gram;
    m_moment = moment;
}

void NormalEquations::add(const VectorView& row, double weight, double moment)
{
    const Index size = row.size();
    const double* __restrict values = row.data();
    for (Index j = 0; j < size; ++j) {
        double* __restrict column = &m_gram(0, j);
        const double scaled = weight * values[j];
        for (Index i = j; i < size; ++i) {
            column[i] += scaled * values[i];
        }
    }
    m_moment += moment * row;
}

Matrix NormalEquations::gram() const
{
    Matrix whole = m_gram;
    mirror(whole);
    return whole;
}

void NormalEquations::improveNonNegative(Eigen::Ref<Vector> x, int sweeps)
{
    constexpr double settled = 1e-9;
    mirror(m_gram);
    for (double largest = 1; sweeps > 0 && largest > settled; --sweeps) {
        largest = 0;
        for (Index k = 0; k < x.size(); ++k) {
            if (m_gram(k, k) > settled) {
                const double next = std::max(0.0, x[k] + (m_moment[k] - m_gram.col(k).dot(x)) / m_gram(k, k));
                largest = std::max(largest, std::abs(next - x[k]));
                x[k] = next;
            }
        }
    }
}

void NormalEquations::factorise()
{
    factoriseInPlace(m_gram);
}

Vector NormalEquations::solution() const
{
    Vector x = m_moment;
    whiten(x);
    colour(x);
    return x;
}

void NormalEquations::whiten(Eigen::Ref<Vector> v) const
{
    for (Index k = 0; k < v.size(); ++k) {
        const double value = v[k] /= m_gram(k, k);
        for (Index i = k + 1; i < v.size(); ++i) {
            v[i] -= value * m_gram(i, k);
        }
    }
}

void NormalEquations::colour(Eigen::Ref<Vector> v) const
{
    for (Index k = v.size() - 1; k >= 0; --k) {
        double value = v[k];
        for (Index i = k + 1; i < v.size(); ++i) {
            value -= m_gram(i, k) * v[i];
        }
        v[k] = value / m_gram(k, k);
    }
}

Matrix NormalEquations::inverse() const
{
    Matrix result = Matrix::Identity(m_gram.rows(), m_gram.rows());
    for (Index k = 0; k < result.cols(); ++k) {
        whiten(result.col(k));
        colour(result.col(k));
    }
    return result;
}

Matrix inverseOf(const Matrix& matrix)
{
    NormalEquations equations(matrix.rows());
    equations.reset(matrix, Vector::Zero(matrix.rows()));
    equations.factorise();
    return equations.inverse();
}

Matrix choleskyOf(const Matrix& matrix)
{
    Matrix lower = matrix;
    factoriseInPlace(lower);
    for (Index j = 0; j < lower.cols(); ++j) {
        lower.col(j).head(j).setZero();
    }
    return lower;
}

Matrix normalDraws(Index rows, Index columns, double deviation, Random& random)
{
    Matrix draws(rows, columns);
    std::generate_n(draws.data(), draws.size(), [&] { return random.normal(0, deviation); });
    return draws;
}

} // namespace plotloom::factors
