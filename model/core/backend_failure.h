#pragma once

#include "model/core/cancel_scope.h"

#include <stdexcept>

namespace plotloom {

/// Thrown by a model that can no longer answer, as when its program has crashed. Predictions are made too
/// deep in searches to pass a Result along, so this is caught where a job, a command or a request began.
class BackendFailure : public std::runtime_error {
public:
    explicit BackendFailure(Diagnostic why)
        : std::runtime_error(why.message.toStdString()), diagnostic(std::move(why))
    {
    }

    Diagnostic diagnostic;
};

/// Throws the failure cancelled() if this thread's CancelScope is. For passes over all rows that have no
/// Progress and give no Result. With a count of steps, it looks only now and then.
inline void stopIfCancelled(qsizetype step = 0)
{
    if (step % 4096 == 0 && CancelScope::isCancelled()) {
        throw BackendFailure(cancelled().value());
    }
}

/// Runs work that gives a Result, and gives a BackendFailure as its error.
template <typename Work>
auto catchingBackendFailure(const Work& work) -> decltype(work())
{
    try {
        return work();
    } catch (const BackendFailure& error) {
        return Failure(error.diagnostic);
    }
}

} // namespace plotloom
