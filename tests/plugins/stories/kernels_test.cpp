#include "model/core/vector_width.h"
#include "plugins/support/factors/batches.h"
#include "tests/support/test.h"

namespace plotloom::test {
namespace {

using namespace factors;

/// Eight random problems, posed both to the kernels and to their plain version.
struct TwinProblems {
    TwinProblems(int rank, bool hasBias, Random& random)
        : rows(normalDraws(rank, 40, 1, random)), table(tableOf(rows)), size(rank + int(hasBias)),
          batch(size, 0)
    {
        const Matrix ridge = Matrix::Identity(size, size);
        batch.equations.addToGram(ridge.data());
        // From no rating to more than the kernel takes at once.
        for (const int count : {0, 1, 2, 7, 50, 96, 97, 300}) {
            NormalEquations& problem = plain.emplace_back(size);
            problem.reset(1, Vector::Zero(size));
            std::vector<Term> terms;
            for (int i = 0; i < count; ++i) {
                terms.push_back({random.below(rows.cols()), random.uniform(0, 2), random.normal(0, 1)});
                Vector row = Vector::Ones(size);
                row.tail(rank) = rows.col(terms.back().row);
                problem.add(row, terms.back().weight, terms.back().moment);
            }
            batch.equations.add(int(plain.size()) - 1, table, terms);
        }
    }

    /// The largest difference in any lane.
    double gapTo(const LaneVector& lanes, const std::function<Vector(NormalEquations&)>& expected)
    {
        double gap = 0;
        for (int lane = 0; lane < laneCount; ++lane) {
            const Vector wanted = expected(plain[lane]);
            for (int k = 0; k < size; ++k) {
                const double difference = std::abs(lanes[k][lane] - wanted[k]);
                gap = difference <= gap || std::isnan(gap) ? gap : difference;
            }
        }
        return gap;
    }

    Matrix rows;
    RowTable table;
    int size;
    factors::Batch batch;
    std::vector<NormalEquations> plain;
};

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("width");
        for (int width = vectorWidth(); width > 0; width /= 2) {
            QTest::addRow("%d doubles", width) << width;
        }
    }

    void init()
    {
        QFETCH_GLOBAL(int, width);
        limitVectorWidth(width);
        QCOMPARE(vectorWidth(), width);
    }

    void cleanup() { limitVectorWidth(0); }

    void problemsAreSolvedAsThePlainVersionDoes()
    {
        Random random(1);
        for (const int rank : {1, 2, 3, 7, 8, 9, 16, 21}) {
            for (const bool hasBias : {false, true}) {
                TwinProblems twins(rank, hasBias, random);
                const Vector start = Vector::LinSpaced(twins.size, 0.5, 1);
                LaneVector x(size_t(twins.size), Lanes{});
                addInLanes(x, start.data(), filledLanes(1));
                LaneVector product(x.size());
                twins.batch.equations.multiply(x, product);
                QCOMPARE_LT(twins.gapTo(product,
                                        [&](NormalEquations& plain) {
                                            return Vector(plain.gram().lazyProduct(start));
                                        }),
                            1e-9);

                twins.batch.equations.improveNonNegative(x, 3, twins.batch.spare);
                QCOMPARE_LT(twins.gapTo(x,
                                        [&](NormalEquations& plain) {
                                            Vector improved = start;
                                            plain.improveNonNegative(improved, 3);
                                            return improved;
                                        }),
                            1e-9);

                twins.batch.solve();
                QCOMPARE_LT(twins.gapTo(twins.batch.x,
                                        [](NormalEquations& plain) {
                                            plain.factorise();
                                            return plain.solution();
                                        }),
                            1e-9);
            }
        }
    }

    void rowsAreSummedAndMultiplied()
    {
        Random random(2);
        for (const int rank : {1, 3, 8, 13, 24}) {
            const Matrix rows = normalDraws(rank, 4, 1, random);
            const RowTable table = tableOf(rows);
            std::array terms{Term{2, 0.5}, Term{0}, Term{2, 1.5}};
            RowTable sum(1, rank);
            sumRows(table, terms, &Term::weight, sum[0]);
            QCOMPARE_LT((columnsOf(sum) - rows.col(0) - 2 * rows.col(2)).norm(), 1e-12);
            multiplyRows(table, terms, table[3]);
            for (const Term& term : terms) {
                PLOTLOOM_COMPARE_NEAR(term.moment, rows.col(term.row).dot(rows.col(3)), 1e-12);
            }
            QCOMPARE_LT((gramOf(table) - rows.lazyProduct(rows.transpose())).norm(), 1e-12);
        }
    }
};

PLOTLOOM_TEST(KernelsTest)

} // namespace plotloom::test

#include "kernels_test.moc"
