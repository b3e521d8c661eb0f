#pragma once

#include "model/core/result.h"

#include <chrono>
#include <span>

// All that differs between the systems' sockets. None of these blocks unless it is given a time.

namespace plotloom::server::sockets {

using Socket = qintptr;
enum class Way { In, Out };

struct Listening {
    Socket socket = -1;
    QString host; ///< As the system spells it.
    QString port;
};

/// The host is an IP address. Port 0 picks a free one.
Result<Listening> listenOn(const QString& host, int port);
/// Nothing if no peer is waiting, or the system cannot take one now.
std::optional<Socket> acceptOn(Socket listening);

/// True when the next call in that way will move bytes or fail.
bool await(Socket socket, Way way, std::chrono::milliseconds time);
/// How many bytes were taken, which may be none. Nothing if the connection is broken.
std::optional<size_t> sendSome(Socket socket, std::string_view bytes);
/// After await(), zero means that no more will come.
size_t receiveSome(Socket socket, std::span<char> room);

void shut(Socket socket, Way way);
void release(Socket socket);

/// The peer's IP address, or nothing.
QString peerOf(Socket socket);
/// This machine's address on its network, or else the loopback address.
QString hostOnNetwork();

} // namespace plotloom::server::sockets
