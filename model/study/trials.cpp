#include "model/study/trials.h"

#include "model/core/backend_failure.h"
#include "model/core/parallel.h"

#include <chrono>
#include <cmath>
#include <future>
#include <mutex>

namespace plotloom {
namespace {

Result<Measures> guardedTrial(const Trials& trials, const TrialCell& cell, int repeat, Progress& progress)
{
    try {
        const CancelScope scope(&progress);
        auto measures = trials.run(cell, repeat, progress);
        if (measures && !std::ranges::all_of(*measures, [](double value) { return std::isfinite(value); })) {
            return failure("not-finite", {}, Tr::tr("Its predictions are not finite numbers."));
        }
        return measures;
    } catch (const BackendFailure& error) {
        return Failure(error.diagnostic);
    } catch (const std::exception& error) {
        return failure("job-failed", {},
                       Tr::tr("The work stopped: %1").arg(QString::fromLocal8Bit(error.what())));
    }
}

/// The cells, as the workers fill them in.
class Scoreboard {
public:
    explicit Scoreboard(QList<TrialCell> cells) : m_cells(std::move(cells))
    {
        for (qsizetype cell = 0; cell < m_cells.size(); ++cell) {
            m_cells[cell].failure.clear();
            const QList<Measures>& trials = m_cells.at(cell).trials;
            m_total += int(trials.size());
            for (int repeat = 0; repeat < trials.size(); ++repeat) {
                if (trials[repeat].isEmpty()) {
                    m_pending.push_back({cell, repeat});
                }
            }
        }
        m_done = m_total - int(m_pending.size());
    }

    void work(const Trials& trials)
    {
        if (trials.takeTurns) {
            std::ranges::for_each(m_pending, [&](const Place& place) { attempt(trials, place); });
        } else {
            forEachIndex(std::ssize(m_pending), [&](qsizetype index) { attempt(trials, m_pending[index]); });
        }
    }

    /// Passes on how far the work is one way, and a cancel the other.
    void relay(Progress& whole)
    {
        if (!whole.report(m_done, m_total)) {
            m_ofTrials.cancel();
        }
    }

    int done() const { return m_done; }

    QList<TrialCell> cells() const
    {
        const std::lock_guard lock(m_mutex);
        return m_cells;
    }

private:
    struct Place {
        qsizetype cell = 0;
        int repeat = 0;
    };

    TrialCell cellAt(qsizetype index) const
    {
        const std::lock_guard lock(m_mutex);
        return m_cells[index];
    }

    void attempt(const Trials& trials, const Place& place)
    {
        const TrialCell cell = cellAt(place.cell);
        if (cell.failure.isEmpty() && !m_ofTrials.isCancelled()) {
            const Result<Measures> measures = guardedTrial(trials, cell, place.repeat, m_ofTrials);
            // A backend that is cut short may give a model that is only half trained.
            if (!m_ofTrials.isCancelled()) {
                enter(place, measures);
            }
        }
        ++m_done;
    }

    void enter(const Place& place, const Result<Measures>& measures)
    {
        const std::lock_guard lock(m_mutex);
        TrialCell& cell = m_cells[place.cell];
        if (!measures) {
            Diagnostic why = measures.error();
            // Whatever shows the failure names the cell.
            why.place = why.place == cell.backend ? QString() : why.place;
            cell.failure = why.toText();
            cell.trials.fill({});
        } else if (cell.failure.isEmpty()) {
            cell.trials[place.repeat] = *measures;
        }
    }

    mutable std::mutex m_mutex;
    QList<TrialCell> m_cells;
    std::vector<Place> m_pending;
    int m_total = 0;
    std::atomic<int> m_done = 0;
    Progress m_ofTrials; ///< Backends report their own passes here, where they move no progress bar.
};

} // namespace

int TrialCell::trialsDone() const
{
    return int(trials.size() - trials.count(Measures()));
}

std::optional<Estimate> TrialCell::estimate(const QString& measure) const
{
    QList<double> values;
    for (const Measures& trial : trials) {
        if (trial.contains(measure)) {
            values += trial[measure];
        }
    }
    if (values.isEmpty()) {
        return std::nullopt;
    }
    const bool hasOwnMargin = trials.first().contains(marginKey(measure));
    return hasOwnMargin ? Estimate{values.first(), trials.first()[marginKey(measure)]} : estimateOf(values);
}

void runTrials(QList<TrialCell> cells, const Trials& trials,
               const std::function<void(const QList<TrialCell>&)>& publish, Progress& progress)
{
    constexpr std::chrono::milliseconds glance(25);
    constexpr int glancesBetweenNews = 8;
    Scoreboard board(std::move(cells));
    int published = board.done();
    board.relay(progress);
    auto work = std::async(std::launch::async, [&] { board.work(trials); });
    for (int glances = 1; work.wait_for(glance) != std::future_status::ready; ++glances) {
        board.relay(progress);
        if (glances % glancesBetweenNews == 0 && board.done() > published) {
            published = board.done();
            publish(board.cells());
        }
    }
    work.get();
    publish(board.cells());
}

} // namespace plotloom
