#include "app/server/gate.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringDecoder>

#include <array>

namespace plotloom::server {
namespace {

bool isSameOrigin(const QUrl& one, const QUrl& other)
{
    const int usualPort = one.scheme() == "https" ? 443 : 80;
    return one.isValid() && one.scheme() == other.scheme() && one.host() == other.host() &&
           one.port(usualPort) == other.port(usualPort);
}

bool isAmongOrigins(const QUrl& origin, const QList<QUrl>& urls)
{
    return std::ranges::any_of(urls, [&](const QUrl& url) { return isSameOrigin(origin, url); });
}

QUrl urlOfHost(const Request& request)
{
    const QString host = request.headers.value("host");
    static const QRegularExpression notOfAHost("[/@?#]");
    return host.contains(notOfAHost) ? QUrl() : QUrl("http://" + host, QUrl::StrictMode);
}

} // namespace

Result<void> Gate::checkHost(const Request& request) const
{
    static const QRegularExpression loopback(R"(\A(localhost|::1|127(\.\d+){3})\z)");
    static const QRegularExpression anyAddress(R"(:|\A\d+(\.\d+){3}\z)");
    const QUrl url = urlOfHost(request);
    const QString host = url.isValid() ? url.host() : QString();
    if (host.contains(loopback) || (!isLoopback && host.contains(anyAddress)) ||
        std::ranges::any_of(publicUrls, [&](const QUrl& ours) { return ours.host() == host; })) {
        return {};
    }
    return failure("bad-host", excerpt(request.headers.value("host")),
                   Tr::tr("The server does not answer to this name."),
                   Tr::tr("Use its address, or start it with --public-url."));
}

Result<void> Gate::checkOrigin(const Request& request, Access access) const
{
    const QUrl origin(request.headers.value("origin"), QUrl::StrictMode);
    if (!request.headers.contains("origin") ||
        isAmongOrigins(origin, publicUrls + QList{urlOfHost(request)}) ||
        (access == Access::Game && isFromWebGame(request))) {
        return {};
    }
    return failure("bad-origin", excerpt(request.headers.value("origin")),
                   Tr::tr("Pages from there may not use this server."),
                   Tr::tr("Start it with --public-url for a proxy, or with --allow-origin for a web game."));
}

Result<void> Gate::checkToken(const Request& request) const
{
    // The time that comparing digests takes says nothing about the token.
    const auto digest = [](const QByteArray& bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    };
    if (!token.isEmpty() && digest(request.credential()) == digest(token)) {
        return {};
    }
    return failure("bad-token", "Authorization", Tr::tr("The API needs the server's token."),
                   Tr::tr("Send the header “Authorization: Bearer TOKEN”."));
}

bool Gate::isFromWebGame(const Request& request) const
{
    return isAmongOrigins(QUrl(request.headers.value("origin"), QUrl::StrictMode), gameOrigins);
}

Result<QUrl> parseWebAddress(const QString& text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    if (url.isValid() && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https")) {
        return url;
    }
    return failure("bad-setting", excerpt(text), Tr::tr("This is not a web address."),
                   Tr::tr("Write it like https://stories.example.org."));
}

QByteArray newToken()
{
    std::array<quint32, 6> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

Result<QByteArray> tokenInFile(const QString& path)
{
    QFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        const bool isWritten = file.write(newToken() + '\n') > 0 && file.flush();
        file.close();
        if (!isWritten) {
            file.remove();
        }
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return failure("unreadable-file", path, Tr::tr("The token file can be neither read nor made."),
                       Tr::tr("Check that its folder exists and can be written to."));
    }
    // Editors on Windows save it with a byte order mark, and its shell as UTF-16.
    const QByteArray bytes = file.read(1024);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString token = QString(decode(bytes)).trimmed();
    static const QRegularExpression sound(R"(\A[!-~]{16,256}\z)");
    if (!token.contains(sound)) {
        return failure("bad-token", path,
                       Tr::tr("A token is one word of 16 to 256 ASCII letters, digits or signs."),
                       Tr::tr("Name a file that does not exist yet, and it is made with a new token."));
    }
    return token.toLatin1();
}

} // namespace plotloom::server
