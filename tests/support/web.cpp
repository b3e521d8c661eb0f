#include "tests/support/web.h"

#include "model/project/file/project_file.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace plotloom::test {

QJsonObject WebAnswer::json() const
{
    return QJsonDocument::fromJson(body).object();
}

WebClient::WebClient(const QString& address, QByteArray credential)
    : m_port(address.section(':', -1).toInt()), m_credential(std::move(credential))
{
    if (!address.startsWith("http://127.0.0.1:")) {
        qFatal("Not a server of the tests: %s", qUtf8Printable(address));
    }
}

WebClient::~WebClient()
{
    close(m_socket);
}

WebAnswer WebClient::get(const QByteArray& path, const QByteArray& headers)
{
    return request("GET", path, {}, headers);
}

WebAnswer WebClient::post(const QByteArray& path, const QJsonObject& json, const QByteArray& headers)
{
    return request("POST", path, QJsonDocument(json).toJson(QJsonDocument::Compact), headers);
}

WebAnswer WebClient::request(const QByteArray& method, const QByteArray& path, const QByteArray& body,
                             const QByteArray& headers)
{
    const QByteArray host =
        headers.contains("Host:") ? QByteArray() : "Host: 127.0.0.1:" + QByteArray::number(m_port) + "\r\n";
    send(method + ' ' + path + " HTTP/1.1\r\n" + host + headers + "Authorization: Bearer " + m_credential +
         "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    return receive();
}

void WebClient::send(const QByteArray& bytes)
{
    if (pollfd closed{m_socket, POLLIN, 0}; m_socket < 0 || poll(&closed, 1, 0) > 0) {
        close(std::exchange(m_socket, socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)));
        const sockaddr_in server{
            .sin_family = AF_INET, .sin_port = htons(quint16(m_port)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
        const timeval patience{.tv_sec = 120};
        setsockopt(m_socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        if (connect(m_socket, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0) {
            return;
        }
    }
    ::send(m_socket, bytes.constData(), size_t(bytes.size()), MSG_NOSIGNAL);
}

WebAnswer WebClient::receive()
{
    static const QRegularExpression length("Content-Length: (\\d+)");
    QByteArray bytes;
    std::array<char, 16'384> buffer{};
    for (ssize_t got = 0;
         (got = recv(m_socket, buffer.data(), buffer.size(), 0)) > 0 || (got < 0 && errno == EINTR);) {
        bytes.append(buffer.data(), std::max<ssize_t>(got, 0));
        const qsizetype gap = bytes.indexOf("\r\n\r\n");
        const QByteArray head = bytes.left(gap + 2);
        if (gap >= 0 &&
            bytes.size() >= gap + 4 + length.match(QString::fromLatin1(head)).captured(1).toInt()) {
            if (head.contains("Connection: close")) {
                close(std::exchange(m_socket, -1));
            }
            return {head.mid(9, 3).toInt(), head, bytes.mid(gap + 4)};
        }
    }
    return {};
}

QByteArray WebReader::keyOf(int number)
{
    return ("5ec2e7" + QByteArray::number(number)).leftJustified(64, 'a');
}

bool WebReader::step(double rating)
{
    WebAnswer answer;
    if (view.isEmpty()) {
        answer = client.get("/reader/reading");
    } else if (stage() == "consent") {
        answer = client.post("/reader/consent", {{"consent", view.value("consent")}});
    } else if (stage() != "rating") {
        answer = client.post("/reader/story", {{"after", view.value("story")}});
    } else {
        const qint64 position = view.value("first").toInt() + view.value("passages").toArray().size() - 1;
        answer = client.post("/reader/rating",
                             {{"story", view.value("story")}, {"position", position}, {"rating", rating}});
        if (answer.status == 200) {
            acknowledged += rating;
        }
    }
    if (answer.status == 200) {
        view = answer.json();
        player = view.value("player").toString();
    }
    return answer.status == 200;
}

QStringList WebReader::readStory(double lastRating)
{
    while (stage() != "rating" && stage() != "done" && step()) {
    }
    QStringList texts;
    for (bool goesOn = true; goesOn && stage() == "rating";) {
        const QJsonValue passage = view.value("passages").toArray().last();
        texts += passage["paragraphs"][0][0]["text"].toString();
        goesOn = step(passage["ending"].toBool() ? lastRating : 3);
    }
    return texts;
}

Crowd::Crowd(const QString& address, int size, std::chrono::milliseconds pace) : m_members(size_t(size))
{
    for (int number = 0; Member & member : m_members) {
        member.reader = std::make_unique<WebReader>(address, number);
        m_threads.emplace_back([this, &member, number, pace] { run(member, number, pace); });
        ++number;
    }
}

void Crowd::run(Member& member, int number, std::chrono::milliseconds pace)
{
    using Clock = std::chrono::steady_clock;
    Random random(1, quint32(number));
    const auto pause = [&](double low, double high) {
        return std::chrono::duration_cast<Clock::duration>(pace * random.uniform(low, high));
    };
    for (auto due = Clock::now() + pause(0, 1);; due += pause(0.5, 1.5)) {
        std::this_thread::sleep_until(due);
        const qsizetype before = member.reader->acknowledged.size();
        if (m_isOver || !member.reader->step(1 + random.below(5))) {
            member.hasFailed = !m_isOver;
            return;
        }
        member.replyMs.push_back(std::chrono::duration<double, std::milli>(Clock::now() - due).count());
        m_acknowledged += int(member.reader->acknowledged.size() - before);
    }
}

void Crowd::stop()
{
    expectSilence();
    for (std::thread& thread : std::exchange(m_threads, {})) {
        thread.join();
    }
}

int Crowd::miscountedIn(const QString& path) const
{
    const RatingsByPlayer stored(must(readProjectFile(path)).ratings());
    int miscounted = 0;
    for (const Member& member : m_members) {
        const QList<PrefixRating> rows = stored.of(member.reader->player);
        const QList<double>& sent = member.reader->acknowledged;
        for (qsizetype row = 0; row < sent.size(); ++row) {
            miscounted += int(rows.value(row).value != sent[row]);
        }
        // One more may have been stored whose reply never came.
        miscounted += int(std::max<qsizetype>(0, rows.size() - sent.size() - 1));
    }
    return miscounted;
}

ServerProcess::ServerProcess(const QStringList& arguments)
{
    start(plotloomProgram(), QStringList{"serve"} + arguments +
                                 (arguments.contains("--port") ? QStringList() : QStringList{"--port", "0"}));
    m_address = nextLine();
}

ServerProcess::~ServerProcess()
{
    kill();
    waitForFinished(-1);
}

QString ServerProcess::nextLine()
{
    while (!canReadLine() && waitForReadyRead(120'000)) {
    }
    return QString::fromUtf8(readLine()).trimmed();
}

QString plotloomProgram()
{
    return QCoreApplication::applicationDirPath() + "/plotloom";
}

} // namespace plotloom::test
