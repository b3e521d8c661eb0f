#include "app/server/sockets.h"

#include <QScopeGuard>
#include <QSysInfo>

#include <array>

#ifdef Q_OS_WIN
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace plotloom::server::sockets {
namespace {

#ifdef Q_OS_WIN
using Native = SOCKET;
constexpr int wouldBlock = WSAEWOULDBLOCK;
constexpr int portInUse = WSAEADDRINUSE;
constexpr std::array shutWays{SD_RECEIVE, SD_SEND};
/// Windows frees a port at once anyway, and its SO_REUSEADDR would let two servers share one.
constexpr int portOption = SO_EXCLUSIVEADDRUSE;
#else
using Native = int;
constexpr int wouldBlock = EAGAIN;
constexpr int portInUse = EADDRINUSE;
constexpr std::array shutWays{SHUT_RD, SHUT_WR};
/// So that a restarted server gets its port back at once.
constexpr int portOption = SO_REUSEADDR;
#endif

#ifdef MSG_NOSIGNAL
constexpr int sendFlags = MSG_NOSIGNAL;
#else
constexpr int sendFlags = 0;
#endif

int lastError()
{
#ifdef Q_OS_WIN
    return WSAGetLastError();
#else
    return errno;
#endif
}

void switchOn(Socket socket, int level, int option)
{
    const int yes = 1;
    setsockopt(Native(socket), level, option, reinterpret_cast<const char*>(&yes), sizeof yes);
}

/// So that it never blocks or raises a signal, and no program that Plotloom starts holds it open.
void tame(Socket socket)
{
#ifdef Q_OS_WIN
    u_long yes = 1;
    ioctlsocket(Native(socket), FIONBIO, &yes);
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
#else
    fcntl(Native(socket), F_SETFL, O_NONBLOCK);
    fcntl(Native(socket), F_SETFD, FD_CLOEXEC);
#endif
#ifdef SO_NOSIGPIPE
    switchOn(socket, SOL_SOCKET, SO_NOSIGPIPE);
#endif
}

Listening spelled(Socket socket, const void* address, size_t length)
{
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    getnameinfo(static_cast<const sockaddr*>(address), socklen_t(length), host.data(), host.size(),
                port.data(), port.size(), NI_NUMERICHOST | NI_NUMERICSERV);
    return {socket, host.data(), port.data()};
}

Failure cannotListen(const QString& host, int port, int error)
{
    const QString place = host + ':' + QString::number(port);
    if (error == portInUse) {
        return failure("port-in-use", place, Tr::tr("Another program is listening on this port."),
                       Tr::tr("Stop it, or choose another port."));
    }
    return failure("cannot-listen", place,
                   Tr::tr("The server cannot listen there: %1.").arg(qt_error_string(error)),
                   Tr::tr("Give an address of this machine, and a port above 1023."));
}

} // namespace

Result<Listening> listenOn(const QString& host, int port)
{
#ifdef Q_OS_WIN
    WSADATA library{};
    WSAStartup(MAKEWORD(2, 2), &library);
#endif
    const addrinfo hints{.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(qUtf8Printable(host), std::to_string(port).c_str(), &hints, &found) != 0) {
        return failure("bad-setting", host, Tr::tr("This is not an IP address."),
                       Tr::tr("Give 127.0.0.1 for this machine alone, or 0.0.0.0 for its networks too."));
    }
    const auto freeing = qScopeGuard([&] { freeaddrinfo(found); });
    const Native own = socket(found->ai_family, SOCK_STREAM, 0);
    if (Socket(own) < 0) {
        return cannotListen(host, port, lastError());
    }
    tame(own);
    switchOn(own, SOL_SOCKET, portOption);
    sockaddr_storage bound{};
    socklen_t length = sizeof bound;
    if (bind(own, found->ai_addr, socklen_t(found->ai_addrlen)) != 0 || listen(own, SOMAXCONN) != 0 ||
        getsockname(own, reinterpret_cast<sockaddr*>(&bound), &length) != 0) {
        const int error = lastError();
        release(own);
        return cannotListen(host, port, error);
    }
    return spelled(own, &bound, length);
}

std::optional<Socket> acceptOn(Socket listening)
{
    const auto peer = Socket(accept(Native(listening), nullptr, nullptr));
    if (peer < 0) {
        return std::nullopt;
    }
    tame(peer);
    switchOn(peer, IPPROTO_TCP, TCP_NODELAY);
    return peer;
}

bool await(Socket socket, Way way, std::chrono::milliseconds time)
{
    pollfd watched{Native(socket), short(way == Way::In ? POLLIN : POLLOUT), 0};
#ifdef Q_OS_WIN
    return WSAPoll(&watched, 1, int(time.count())) > 0;
#else
    return poll(&watched, 1, int(time.count())) > 0;
#endif
}

std::optional<size_t> sendSome(Socket socket, std::string_view bytes)
{
    const auto sent = send(Native(socket), bytes.data(), bytes.size(), sendFlags);
    if (sent < 0) {
        return lastError() == wouldBlock ? std::optional<size_t>(0) : std::nullopt;
    }
    return size_t(sent);
}

size_t receiveSome(Socket socket, std::span<char> room)
{
    return size_t(std::max<qsizetype>(recv(Native(socket), room.data(), room.size(), 0), 0));
}

void shut(Socket socket, Way way)
{
    shutdown(Native(socket), shutWays.at(size_t(way)));
}

void release(Socket socket)
{
#ifdef Q_OS_WIN
    closesocket(Native(socket));
#else
    close(Native(socket));
#endif
}

QString peerOf(Socket socket)
{
    sockaddr_storage peer{};
    socklen_t length = sizeof peer;
    return getpeername(Native(socket), reinterpret_cast<sockaddr*>(&peer), &length) == 0
               ? spelled(socket, &peer, length).host
               : QString();
}

QString hostOnNetwork()
{
#ifdef Q_OS_WIN
    const addrinfo hints{.ai_family = AF_INET};
    if (addrinfo* found = nullptr;
        getaddrinfo(qUtf8Printable(QSysInfo::machineHostName()), nullptr, &hints, &found) == 0) {
        const auto freeing = qScopeGuard([&] { freeaddrinfo(found); });
        return spelled({}, found->ai_addr, found->ai_addrlen).host;
    }
#else
    ifaddrs* interfaces = nullptr;
    const auto freeing = qScopeGuard([&] { freeifaddrs(interfaces); });
    getifaddrs(&interfaces);
    for (const ifaddrs* each = interfaces; each; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            return spelled({}, each->ifa_addr, sizeof(sockaddr_in)).host;
        }
    }
#endif
    return "127.0.0.1";
}

} // namespace plotloom::server::sockets
