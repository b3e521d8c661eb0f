#pragma once

#include "model/core/random.h"

#include <QByteArray>

#include <rapidcheck.h>

namespace plotloom::test {

/// Runs a rapidcheck property from a fixed seed. Set RC_PARAMS to try other seeds or more cases.
template <typename Property>
bool holds(Property&& property)
{
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=100");
    }
    return rc::check(std::forward<Property>(property));
}

} // namespace plotloom::test
