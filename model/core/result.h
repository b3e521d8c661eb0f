#pragma once

#include "model/core/diagnostic.h"
#include "model/core/tr.h"

#include <tl/expected.hpp>

namespace plotloom {

/// A value, or the reason why there is none. Failures that users can cause are never exceptions.
template <typename T>
using Result = tl::expected<T, Diagnostic>;

using Failure = tl::unexpected<Diagnostic>;

inline Failure failure(QString code, QString place, QString message, QString remedy = {})
{
    return Failure(Diagnostic{Severity::Error, std::move(code), std::move(place), std::move(message),
                              std::move(remedy)});
}

/// Passes on the error of a failed result as a result of any other type.
template <typename T>
Failure failure(const Result<T>& failed)
{
    return Failure(failed.error());
}

} // namespace plotloom
