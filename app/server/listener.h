#pragma once

#include "app/server/connection.h"

#include <QSet>
#include <QThreadPool>

#include <atomic>
#include <memory>
#include <mutex>
#include <thread>

namespace plotloom::server {

/// A listening socket, with a thread for each connection.
class Listener {
public:
    /// The host is an IP address. Port 0 picks a free one.
    static Result<std::unique_ptr<Listener>> bind(const QString& host, int port,
                                                  const ConnectionLimits& limits);
    /// Takes no more requests, and waits for the replies to those that have arrived.
    ~Listener();

    /// Connections wait until then.
    void start(const Handler& handler);

    /// Such as "http://127.0.0.1:8470". For a host that stands for all, this machine's address on its
    /// network.
    const QString& address() const { return m_address; }
    bool isLoopback() const { return m_isLoopback; }

private:
    Listener(sockets::Socket socket, const ConnectionLimits& limits) : m_socket(socket), m_limits(limits) {}

    void admit(sockets::Socket peer, const Handler& handler);

    sockets::Socket m_socket;
    ConnectionLimits m_limits;
    QString m_address;
    bool m_isLoopback = false;
    std::atomic<bool> m_isStopping = false;
    std::mutex m_mutex;
    QSet<sockets::Socket> m_peers;
    QThreadPool m_threads;
    std::thread m_acceptor;
};

} // namespace plotloom::server
