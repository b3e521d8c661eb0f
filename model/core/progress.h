#pragma once

#include "model/core/result.h"

#include <atomic>

namespace plotloom {

/// Shared between long work and whoever waits for it. Safe to use from any thread.
class Progress {
public:
    /// Records how far the work is and says whether to go on. Work that is told to stop returns cancelled().
    [[nodiscard]] bool report(double done, double total)
    {
        m_fraction = total > 0 ? done / total : 0;
        return !isCancelled();
    }

    double fraction() const { return m_fraction; }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

private:
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

inline Failure cancelled()
{
    return failure("cancelled", {}, Tr::tr("Cancelled."));
}

} // namespace plotloom
