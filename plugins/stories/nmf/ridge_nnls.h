#pragma once

#include <Eigen/Core>

namespace plotloom::nmf {

/// Minimises sum (y - a·x)² + ridge |x - centre|² over x ≥ 0, for rows (a, y) given one at a time.
class RidgeNnls {
public:
    explicit RidgeNnls(Eigen::Index size) : m_gram(size, size), m_moment(size) {}

    void reset(double ridge, const Eigen::VectorXd& centre)
    {
        m_gram.setZero();
        m_gram.diagonal().setConstant(ridge);
        m_moment = ridge * centre;
    }

    void addRow(const Eigen::Ref<const Eigen::VectorXd>& a, double y)
    {
        m_gram.noalias() += a * a.transpose();
        m_moment += y * a;
    }

    /// Coordinate descent from x. No sweep raises the objective, so a few will do inside a longer loop.
    void improve(Eigen::Ref<Eigen::VectorXd> x, int sweeps) const
    {
        constexpr double settled = 1e-10;
        for (double largest = 1; sweeps > 0 && largest > settled; --sweeps) {
            largest = 0;
            for (Eigen::Index k = 0; k < x.size(); ++k) {
                if (m_gram(k, k) > settled) {
                    const double next =
                        std::max(0.0, x[k] + (m_moment[k] - m_gram.col(k).dot(x)) / m_gram(k, k));
                    largest = std::max(largest, std::abs(next - x[k]));
                    x[k] = next;
                }
            }
        }
    }

private:
    Eigen::MatrixXd m_gram;
    Eigen::VectorXd m_moment;
};

} // namespace plotloom::nmf
