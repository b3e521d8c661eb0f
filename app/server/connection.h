#pragma once

#include "app/server/http.h"
#include "app/server/sockets.h"

#include <chrono>

namespace plotloom::server {

struct ConnectionLimits {
    int connections = 512;
    qsizetype headBytes = 16 * 1024LL;
    qsizetype bodyBytes = 256 * 1024LL;
    std::chrono::milliseconds idle{5'000};
    /// For a whole request to arrive, and again for its reply to be taken.
    std::chrono::milliseconds transfer{10'000};
};

/// Called from many threads at once.
using Handler = std::function<Reply(const Request&)>;

/// Answers the requests on one socket until it is idle, closed or broken, or `mayStay` says no.
void converse(sockets::Socket socket, const ConnectionLimits& limits, const Handler& handler,
              const std::function<bool()>& mayStay);

} // namespace plotloom::server
