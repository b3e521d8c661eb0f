#include "plugins/support/factors/factor_model.h"

#include "model/core/packing.h"
#include "plugins/support/factors/portable.h"

namespace plotloom::factors {

static QDataStream& operator<<(QDataStream& stream, const Factors& factors)
{
    writeMatrix(stream, factors.newcomer);
    writeMatrix(stream, factors.drift);
    writeMatrix(stream, factors.centre);
    writeMatrix(stream, factors.types);
    writeMatrix(stream, factors.metric);
    return stream << qint32(factors.foldIn) << factors.units.offset << factors.units.unit << factors.prefixes
                  << factors.noise << factors.firmness << factors.isCounted << factors.typeNames
                  << factors.losses;
}

static QDataStream& operator>>(QDataStream& stream, Factors& factors)
{
    factors.newcomer = readVector(stream);
    factors.drift = readVector(stream);
    factors.centre = readVector(stream);
    factors.types = readMatrix(stream);
    factors.metric = readMatrix(stream);
    qint32 foldIn = 0;
    stream >> foldIn >> factors.units.offset >> factors.units.unit >> factors.prefixes >> factors.noise >>
        factors.firmness >> factors.isCounted >> factors.typeNames >> factors.losses;
    factors.foldIn = Factors::FoldIn(foldIn);
    return stream;
}

namespace {

using FoldIn = Factors::FoldIn;

bool isSound(const Factors& factors)
{
    const Index size = factors.prefixes.size();
    const bool typesFit =
        factors.types.cols() == 0 ||
        (factors.types.rows() == size && factors.metric.rows() == size && factors.metric.cols() == size);
    const bool foldInFits = (factors.foldIn == FoldIn::Gaussian && factors.noise > 0) ||
                            (factors.foldIn == FoldIn::NonNegative && factors.centre.size() == size) ||
                            factors.foldIn == FoldIn::Sum;
    return size > 0 && factors.newcomer.size() == size &&
           (factors.drift.size() == 0 || factors.drift.size() == size) && factors.units.unit > 0 &&
           typesFit && foldInFits;
}

PlayerState stateOf(const VectorView& values)
{
    return {values.data(), values.data() + values.size()};
}

/// A reader's state is their factors. With FoldIn::Gaussian the covariance of all but the first follows.
class FactorStoryModel : public StoryModel {
public:
    explicit FactorStoryModel(Factors factors)
        : m_factors(std::move(factors)), m_size(m_factors.prefixes.size())
    {
    }

    PlayerState foldIn(std::span<const RatedPrefix> ratings) const override
    {
        if (m_factors.foldIn == FoldIn::Gaussian) {
            return foldInGaussian(ratings);
        }
        return m_factors.foldIn == FoldIn::Sum ? foldInSum(ratings) : foldInNonNegative(ratings);
    }

    std::vector<Prediction> predict(const PlayerState& reader,
                                    std::span<const PrefixKey> prefixes) const override
    {
        std::vector<Prediction> predictions;
        Vector factors;
        for (const PrefixKey& prefix : prefixes) {
            double variance = m_factors.prefixes.lookUp(prefix, factors);
            predictions.push_back({m_factors.units.outer(factors.dot(factorsOf(reader)))});
            if (std::ssize(reader) > m_size) {
                const auto covariance = Matrix::Map(&reader[m_size], m_size - 1, m_size - 1);
                for (Index k = 1; k < m_size; ++k) {
                    variance += factors[k] * covariance.col(k - 1).dot(factors.tail(m_size - 1));
                }
                predictions.back().deviation = m_factors.units.unit * std::sqrt(std::max(variance, 0.0));
            }
        }
        return predictions;
    }

    void rateTwigs(const PlayerState& reader, std::span<Twig> twigs, size_t first) const override
    {
        const PrefixFactors& prefixes = m_factors.prefixes;
        for (Twig& twig : twigs.subspan(first)) {
            const int own = prefixes.ownColumn(twig.step.item);
            const int column = own == noIndex ? prefixes.pointColumn(twig.step.point) : own;
            twig.rating = m_factors.units.outer(prefixes.columns.col(column).dot(factorsOf(reader)));
            if (own == noIndex && twig.parent != noIndex) {
                twig.rating += prefixes.keep * (twigs[twig.parent].rating - twig.rating);
            }
        }
    }

    QByteArray save() const override { return pack(m_factors); }

    std::vector<PlayerType> types() const override
    {
        std::vector<PlayerType> types;
        for (Index type = 0; type < m_factors.types.cols(); ++type) {
            types.push_back({m_factors.typeNames.value(type), stateOf(m_factors.types.col(type))});
        }
        return types;
    }

    /// The blend of types that comes nearest to the reader.
    std::vector<double> mixture(const PlayerState& reader) const override
    {
        // Enough to share out between types that are alike.
        constexpr double ridge = 1e-4;
        const Index count = m_factors.types.cols();
        if (count == 0) {
            return {};
        }
        const Matrix weighted = m_factors.metric.lazyProduct(m_factors.types);
        Matrix gram(count, count);
        Vector moment(count);
        for (Index i = 0; i < count; ++i) {
            moment[i] = weighted.col(i).dot(factorsOf(reader));
            for (Index j = 0; j < count; ++j) {
                gram(i, j) = weighted.col(i).dot(m_factors.types.col(j)) + (i == j ? ridge : 0);
            }
        }
        const Vector even = Vector::Constant(count, 1 / double(count));
        Vector shares = even;
        NormalEquations blend(count);
        blend.reset(gram, moment);
        blend.improveNonNegative(shares, 2000);
        return stateOf(shares.sum() > 0 ? Vector(shares / shares.sum()) : even);
    }

    std::vector<double> factors(const PlayerState& reader) const override
    {
        return stateOf(factorsOf(reader));
    }

    std::vector<double> loadings(const PrefixKey& prefix) const override
    {
        Vector factors;
        m_factors.prefixes.lookUp(prefix, factors);
        return stateOf(factors);
    }

    std::vector<double> losses() const override { return {m_factors.losses.begin(), m_factors.losses.end()}; }
    QJsonObject portable() const override { return portableFormOf(m_factors); }

private:
    Eigen::Map<const Vector> factorsOf(const PlayerState& reader) const { return {reader.data(), m_size}; }

    /// Visits the factors, inner value and doubt of each rating that counts. False if none does.
    template <typename Visit>
    bool forEachCounted(std::span<const RatedPrefix> ratings, Visit visit) const
    {
        Vector factors;
        for (const auto& [prefix, rating] : ratings) {
            if (m_factors.isCounted.isEmpty() || m_factors.isCounted.value(prefix.back().point)) {
                const double doubt = m_factors.prefixes.lookUp(prefix, factors);
                visit(factors, m_factors.units.inner(rating), doubt);
            }
        }
        return factors.size() > 0;
    }

    PlayerState foldInGaussian(std::span<const RatedPrefix> ratings) const
    {
        const Index free = m_size - 1;
        NormalEquations evidence(free);
        evidence.reset(0, m_factors.newcomer.tail(free));
        double count = 0;
        double squares = 0;
        forEachCounted(ratings, [&](const Vector& factors, double value, double doubt) {
            const double precision = 1 / (m_factors.noise + doubt);
            evidence.add(factors.tail(free), precision, precision * (value - factors[0]));
            squares += precision * std::pow(value - factors[0], 2);
            ++count;
        });
        const Matrix gram = evidence.gram();
        Vector expected = m_factors.newcomer.tail(free);
        if (m_factors.drift.size() > 0) {
            expected += std::log1p(count) * m_factors.drift.tail(free);
        }

        // The factors and the reader's own noise are each worked out from the other in turn.
        NormalEquations belief(free);
        Vector mean;
        Matrix covariance;
        double trust = 1;
        for (int round = m_factors.firmness > 0 ? 3 : 1; round > 0; --round) {
            belief.reset(trust * gram + Matrix::Identity(free, free), expected + trust * evidence.moment());
            belief.factorise();
            mean = belief.solution();
            covariance = belief.inverse();
            const double errors = squares + mean.dot(gram.lazyProduct(mean) - 2 * evidence.moment()) +
                                  gram.cwiseProduct(covariance).sum();
            trust = (m_factors.firmness + count) / (m_factors.firmness + errors);
        }
        PlayerState reader{1};
        reader.insert(reader.end(), mean.data(), mean.data() + mean.size());
        reader.insert(reader.end(), covariance.data(), covariance.data() + covariance.size());
        return reader;
    }

    PlayerState foldInNonNegative(std::span<const RatedPrefix> ratings) const
    {
        Vector reader = m_factors.newcomer;
        NormalEquations problem(m_size);
        problem.reset(m_factors.noise, m_factors.centre);
        if (forEachCounted(ratings, [&](const Vector& factors, double value, double /*doubt*/) {
                problem.add(factors, 1, value);
            })) {
            problem.improveNonNegative(reader, 1000);
        }
        return stateOf(reader);
    }

    PlayerState foldInSum(std::span<const RatedPrefix> ratings) const
    {
        Vector reader = m_factors.newcomer;
        forEachCounted(ratings, [&](const Vector& factors, double value, double /*doubt*/) {
            reader += value * factors;
        });
        reader.stableNormalize();
        return stateOf(reader);
    }

    Factors m_factors;
    Index m_size;
};

} // namespace

std::unique_ptr<StoryModel> makeModel(Factors factors)
{
    return std::make_unique<FactorStoryModel>(std::move(factors));
}

Result<std::unique_ptr<StoryModel>> FactorBackend::train(const StoryData& data, const Settings& settings,
                                                         Seed seed, Progress& progress) const
{
    return fit(data, settings, seed, progress).map(makeModel);
}

std::unique_ptr<StoryModel> FactorBackend::load(const QByteArray& saved) const
{
    Factors factors;
    return unpack(saved, factors) && isSound(factors) ? makeModel(std::move(factors)) : nullptr;
}

Result<Factors> fitWholeStories(const StoryData& data,
                                const std::function<Result<Factors>(const StoryData&)>& fit)
{
    return wholeStoriesOf(data).and_then(fit).map([&](Factors factors) {
        factors.isCounted = data.isEnding;
        return factors;
    });
}

} // namespace plotloom::factors
