#include "app/server/connection.h"

#include <QDeadlineTimer>

#include <httplib.h>

// cpp-httplib reads and writes the messages, over a stream of ours. Its own takes any number of headers and
// chunks, lets a slow peer stay for ever, and wakes each idle connection a hundred times a second.

namespace plotloom::server {
namespace {

using sockets::Way;

class BoundedStream : public httplib::Stream {
public:
    explicit BoundedStream(sockets::Socket socket) : m_socket(socket) {}

    void allow(qsizetype bytes) { m_allowed = bytes; }
    void allow(std::chrono::milliseconds time) { m_deadline.setRemainingTime(time); }
    bool isTooLarge() const { return m_isTooLarge; }
    bool isTooSlow() const { return m_deadline.hasExpired(); }

    /// False at the end of the input or of the time.
    bool awaitInput()
    {
        if (m_taken < m_input.size()) {
            return true;
        }
        constexpr size_t bufferBytes = 4096;
        m_taken = 0;
        m_input.resize(bufferBytes);
        m_input.resize(flush() && await(Way::In) ? sockets::receiveSome(m_socket, m_input) : 0);
        return !m_input.empty();
    }

    /// A reply goes out in one piece.
    bool flush()
    {
        for (std::string_view rest = m_output; !rest.empty();) {
            const auto sent = sockets::sendSome(m_socket, rest);
            if (!sent || (*sent == 0 && !await(Way::Out))) {
                return false;
            }
            rest.remove_prefix(*sent);
        }
        m_output.clear();
        return true;
    }

    /// Closing a socket with unread input would reset it, and the peer might never see why it was refused.
    void discardInput()
    {
        sockets::shut(m_socket, Way::Out);
        allow(std::chrono::seconds(1));
        while (awaitInput()) {
            m_taken = m_input.size();
        }
    }

    ssize_t read(char* bytes, size_t size) override
    {
        m_isTooLarge = m_allowed <= 0;
        if (m_isTooLarge || !awaitInput()) {
            return -1;
        }
        const size_t count = m_input.copy(bytes, size, m_taken);
        m_taken += count;
        m_allowed -= qsizetype(count);
        return ssize_t(count);
    }

    ssize_t write(const char* bytes, size_t size) override
    {
        m_output.append(bytes, size);
        return ssize_t(size);
    }

    void get_remote_ip_and_port(std::string& ip, int& /*port*/) const override
    {
        ip = sockets::peerOf(m_socket).toStdString();
    }

    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    bool is_readable() const override { return true; }
    bool is_writable() const override { return true; }
    socket_t socket() const override { return socket_t(m_socket); }

private:
    bool await(Way way) const
    {
        while (!m_deadline.hasExpired()) {
            if (sockets::await(m_socket, way, std::chrono::milliseconds(m_deadline.remainingTime()))) {
                return true;
            }
        }
        return false;
    }

    sockets::Socket m_socket;
    QDeadlineTimer m_deadline;
    qsizetype m_allowed = 0;
    bool m_isTooLarge = false;
    std::string m_input;
    size_t m_taken = 0;
    std::string m_output;
};

class Conversation : private httplib::Server {
public:
    Conversation(sockets::Socket socket, const ConnectionLimits& limits, server::Handler handler)
        : m_stream(socket), m_limits(limits), m_handler(std::move(handler))
    {
        set_keep_alive_timeout(std::chrono::duration_cast<std::chrono::seconds>(limits.idle).count());
        set_keep_alive_max_count(std::numeric_limits<int>::max());
        set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            return answerBeforeBody(request, response) ? HandlerResponse::Handled
                                                       : HandlerResponse::Unhandled;
        });
        Post(R"([\s\S]*)", [this](const httplib::Request& request, httplib::Response& response) {
            if (std::ssize(request.body) > m_limits.bodyBytes) {
                refuse(tooLarge(), response);
            } else {
                answer(request, response);
            }
        });
        // What cpp-httplib itself refuses has no body yet.
        set_error_handler(
            HandlerWithResponse([this](const httplib::Request& /*request*/, httplib::Response& response) {
                if (response.body.empty()) {
                    refuse(whyUnreadable(), response);
                    response.set_header("Content-Length", std::to_string(response.body.size()));
                }
                return HandlerResponse::Unhandled;
            }));
        set_post_routing_handler([this](const httplib::Request& /*request*/, httplib::Response& response) {
            if (m_hasRefused && response.headers.erase("Keep-Alive") > 0) {
                response.set_header("Connection", "close");
            }
        });
    }

    /// Says whether another may follow.
    bool takeRequest(const std::function<bool()>& mayStay)
    {
        m_stream.allow(m_limits.idle);
        if (!m_stream.awaitInput()) {
            return false;
        }
        m_stream.allow(m_limits.transfer);
        m_stream.allow(m_limits.headBytes);
        const bool isLast = !mayStay();
        bool peerCloses = false;
        const bool isAnswered = process_request(m_stream, isLast, peerCloses,
                                                [this](httplib::Request& request) { prepare(request); });
        m_stream.allow(m_limits.transfer);
        const bool isSent = isAnswered && m_stream.flush();
        if (isSent && m_hasRefused) {
            m_stream.discardInput();
        }
        return isSent && !m_hasRefused && !isLast && !peerCloses;
    }

private:
    void prepare(httplib::Request& request)
    {
        // With room for the framing of chunks.
        m_stream.allow(m_limits.bodyBytes + m_limits.headBytes);
        // Every body is taken as it is, and every reply is sent whole. Brotli would take longer than the
        // rest.
        request.ranges.clear();
        request.headers.erase("Content-Type");
        request.headers.erase("Accept-Encoding");
        if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding")) {
            request.set_header("Content-Length", "0");
        }
    }

    bool answerBeforeBody(const httplib::Request& request, httplib::Response& response)
    {
        constexpr size_t longestPath = 256;
        const bool isChunked = request.get_header_value("Transfer-Encoding") == "chunked";
        bool isSound = isChunked;
        const qint64 length =
            isChunked
                ? 0
                : QByteArray::fromStdString(request.get_header_value("Content-Length")).toLongLong(&isSound);
        const size_t framings =
            request.headers.count("Content-Length") + request.headers.count("Transfer-Encoding");
        const bool isPost = request.method == "POST";
        if (!isSound || length < 0 || framings != 1 || request.path.size() > longestPath ||
            (!isPost && (isChunked || length > 0))) {
            refuse(whyUnreadable(), response);
        } else if (length > m_limits.bodyBytes) {
            refuse(tooLarge(), response);
        } else if (request.has_header("Content-Encoding")) {
            refuse(failure("bad-encoding", {}, Tr::tr("The body must not be compressed.")), response);
        } else if (!isPost) {
            answer(request, response);
        }
        return m_hasRefused || !isPost;
    }

    void answer(const httplib::Request& request, httplib::Response& response) const
    {
        Request ours{.method = request.method == "HEAD" ? "GET" : QString::fromStdString(request.method),
                     .path = QString::fromStdString(request.path),
                     .body = QByteArray::fromStdString(request.body),
                     .address = QString::fromStdString(request.remote_addr)};
        for (const auto& [name, value] : request.headers) {
            QString& joined = ours.headers[QString::fromStdString(name).toLower()];
            joined += (joined.isEmpty() ? "" : ", ") + QString::fromStdString(value);
        }
        fill(m_handler(ours), response);
    }

    void refuse(const Failure& why, httplib::Response& response)
    {
        m_hasRefused = true;
        fill(errorReply(why.value()), response);
    }

    static void fill(const Reply& reply, httplib::Response& response)
    {
        response.status = reply.status;
        for (auto header = reply.headers.begin(); header != reply.headers.end(); ++header) {
            response.set_header(header.key().toStdString(), header->toStdString());
        }
        if (!reply.body.isEmpty()) {
            response.set_content(reply.body.toStdString(), reply.type.toStdString());
        }
    }

    Failure tooLarge() const
    {
        return failure("too-large", {},
                       Tr::tr("A request may have %1 bytes of headers and %2 of body.")
                           .arg(m_limits.headBytes)
                           .arg(m_limits.bodyBytes),
                       Tr::tr("Send less at a time."));
    }

    Failure whyUnreadable() const
    {
        if (m_stream.isTooLarge()) {
            return tooLarge();
        }
        return m_stream.isTooSlow()
                   ? failure("too-slow", {}, Tr::tr("The request did not arrive in time."))
                   : failure("bad-request", {}, Tr::tr("This is not an HTTP request that the server takes."));
    }

    BoundedStream m_stream;
    ConnectionLimits m_limits;
    server::Handler m_handler;
    bool m_hasRefused = false;
};

} // namespace

void converse(sockets::Socket socket, const ConnectionLimits& limits, const Handler& handler,
              const std::function<bool()>& mayStay)
{
    Conversation conversation(socket, limits, handler);
    while (conversation.takeRequest(mayStay)) {
    }
}

} // namespace plotloom::server
