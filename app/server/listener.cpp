#include "app/server/listener.h"

// cpp-httplib's own listener lets a second server share the port, has a backlog of five, and queues
// connections without bound behind a few threads.

namespace plotloom::server {
namespace {

void turnAway(sockets::Socket peer)
{
    const Reply reply = errorReply(
        failure("busy", {}, Tr::tr("The server has too many connections."), Tr::tr("Try again.")).value());
    const QByteArray bytes = "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 1\r\n"
                             "Content-Type: application/json\r\nContent-Length: " +
                             QByteArray::number(reply.body.size()) + "\r\n\r\n" + reply.body;
    sockets::sendSome(peer, bytes.toStdString());
    sockets::shut(peer, sockets::Way::Out);
    sockets::release(peer);
}

} // namespace

Result<std::unique_ptr<Listener>> Listener::bind(const QString& host, int port,
                                                 const ConnectionLimits& limits)
{
    const auto listening = sockets::listenOn(host == "localhost" ? "127.0.0.1" : host, port);
    if (!listening) {
        return failure(listening);
    }
    sockets::Listening own = *listening;
    std::unique_ptr<Listener> listener(new Listener(own.socket, limits));
    listener->m_isLoopback = own.host.startsWith("127.") || own.host == "::1";
    if (own.host == "0.0.0.0" || own.host == "::") {
        own.host = sockets::hostOnNetwork();
    }
    listener->m_address =
        "http://" + (own.host.contains(':') ? '[' + own.host + ']' : own.host) + ':' + own.port;
    return listener;
}

Listener::~Listener()
{
    m_isStopping = true;
    sockets::shut(m_socket, sockets::Way::In);
    if (m_acceptor.joinable()) {
        m_acceptor.join();
    }
    sockets::release(m_socket);
    {
        const std::scoped_lock lock(m_mutex);
        for (const sockets::Socket peer : std::as_const(m_peers)) {
            sockets::shut(peer, sockets::Way::In);
        }
    }
    m_threads.waitForDone();
}

void Listener::start(const Handler& handler)
{
    m_threads.setMaxThreadCount(m_limits.connections);
    m_acceptor = std::thread([this, handler] {
        while (!m_isStopping) {
            // Not every system ends the wait when the socket is shut.
            if (!sockets::await(m_socket, sockets::Way::In, std::chrono::milliseconds(200))) {
                continue;
            }
            if (const auto peer = sockets::acceptOn(m_socket)) {
                admit(*peer, handler);
            } else {
                // Such as for want of file descriptors.
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
        }
    });
}

void Listener::admit(sockets::Socket peer, const Handler& handler)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (m_peers.size() >= m_limits.connections) {
            turnAway(peer);
            return;
        }
        m_peers += peer;
    }
    m_threads.start([this, peer, handler] {
        // When connections grow scarce, none is kept open between requests.
        converse(peer, m_limits, handler, [this] {
            const std::scoped_lock lock(m_mutex);
            return !m_isStopping && m_peers.size() <= m_limits.connections * 3 / 4;
        });
        const std::scoped_lock lock(m_mutex);
        m_peers -= peer;
        sockets::release(peer);
    });
}

} // namespace plotloom::server
