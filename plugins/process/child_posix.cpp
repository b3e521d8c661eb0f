#include "plugins/process/child.h"

#ifndef Q_OS_WIN

#include <QDeadlineTimer>
#include <QFile>
#include <QScopeGuard>

#include <array>
#include <csignal>
#include <cstring>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace plotloom::process {
namespace {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    ~Descriptor() { reset(); }
    Q_DISABLE_COPY_MOVE(Descriptor)

    int get() const { return m_number; }
    void reset(int number = -1)
    {
        if (const int old = std::exchange(m_number, number); old >= 0) {
            close(old);
        }
    }

private:
    int m_number = -1;
};

struct Pipe {
    Descriptor reading;
    Descriptor writing;

    bool open()
    {
        std::array ends{-1, -1};
#ifdef Q_OS_DARWIN
        const bool isOpen = pipe(ends.data()) == 0;
        std::ranges::for_each(ends, [](int end) { fcntl(end, F_SETFD, FD_CLOEXEC); });
#else
        const bool isOpen = pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
        reading.reset(ends[0]);
        writing.reset(ends[1]);
        return isOpen;
    }
};

/// Strings as exec() wants them.
class Words {
public:
    explicit Words(const QStringList& words)
    {
        std::ranges::transform(words, std::back_inserter(m_bytes), &QFile::encodeName);
        for (QByteArray& word : m_bytes) {
            m_pointers.push_back(word.data());
        }
        m_pointers.push_back(nullptr);
    }

    char* const* get() const { return m_pointers.data(); }

private:
    std::vector<QByteArray> m_bytes;
    std::vector<char*> m_pointers;
};

struct Launch {
    QStringList command;
    QString folder;
    QStringList environment;
    std::array<int, 3> streams{-1, -1, -1}; ///< -1 for /dev/null.
    pid_t group = 0;                        ///< 0 for a new one.
};

/// Gives an errno, or 0.
int spawn(pid_t& child, const Launch& launch)
{
    posix_spawn_file_actions_t actions{};
    posix_spawnattr_t attributes{};
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    const auto cleanUp = qScopeGuard([&] {
        posix_spawn_file_actions_destroy(&actions);
        posix_spawnattr_destroy(&attributes);
    });
    for (int stream = 0; const int descriptor : launch.streams) {
        if (descriptor < 0) {
            posix_spawn_file_actions_addopen(&actions, stream++, "/dev/null", O_RDWR, 0);
        } else {
            posix_spawn_file_actions_adddup2(&actions, descriptor, stream++);
        }
    }
    // Or else it would hold the server's connections open.
#ifdef Q_OS_DARWIN
    constexpr int closeOthers = POSIX_SPAWN_CLOEXEC_DEFAULT;
#else
    constexpr int closeOthers = 0;
    posix_spawn_file_actions_addclosefrom_np(&actions, int(launch.streams.size()));
#endif
    posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(launch.folder).constData());

    sigset_t signalSet{};
    sigemptyset(&signalSet);
    posix_spawnattr_setsigmask(&attributes, &signalSet);
    sigaddset(&signalSet, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signalSet);
    posix_spawnattr_setpgroup(&attributes, launch.group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF | closeOthers);
    const Words command(launch.command);
    return posix_spawn(&child, command.get()[0], &actions, &attributes, command.get(),
                       Words(launch.environment).get());
}

void reap(pid_t child)
{
    while (child > 0 && waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
}

/// Closes the descriptor at the end of its stream. Says whether there were bytes.
bool readSome(Descriptor& descriptor, QByteArray& bytes)
{
    const qsizetype before = bytes.size();
    bytes.resize(before + Child::chunkBytes);
    const ssize_t count = read(descriptor.get(), bytes.data() + before, Child::chunkBytes);
    bytes.resize(before + std::max<qsizetype>(count, 0));
    if (count == 0) {
        descriptor.reset();
    }
    return count > 0;
}

} // namespace

struct Child::System {
    pid_t guard = 0;
    pid_t program = 0;
    std::optional<int> status;
    Pipe lifeline;
    /// Its reading end stays open here too, so that writing to a dead program raises no SIGPIPE.
    Pipe input;
    Pipe output;
    Pipe errors;
};

Child::Child() : m_system(std::make_unique<System>()) {}

tl::expected<std::unique_ptr<Child>, QString> Child::start(const QStringList& command, const QString& folder,
                                                           const QStringList& environment)
{
    std::unique_ptr<Child> child(new Child);
    System& system = *child->m_system;
    if (!system.lifeline.open() || !system.input.open() || !system.output.open() || !system.errors.open()) {
        return tl::unexpected(qt_error_string());
    }
    // The guard leads the program's process group, and kills it when nobody holds the lifeline any more.
    int error = spawn(system.guard, {.command = {"/bin/sh", "-c", "read -r line; kill -s KILL 0"},
                                     .folder = "/",
                                     .streams = {system.lifeline.reading.get(), -1, -1}});
    if (error == 0) {
        const std::array streams{system.input.reading.get(), system.output.writing.get(),
                                 system.errors.writing.get()};
        error = spawn(system.program, {command, folder, environment, streams, system.guard});
    }
    if (error != 0) {
        return tl::unexpected(qt_error_string(error));
    }
    system.lifeline.reading.reset();
    system.output.writing.reset();
    system.errors.writing.reset();
    fcntl(system.input.writing.get(), F_SETFL, O_NONBLOCK);
    return child;
}

Child::~Child()
{
    if (m_system->guard > 0) {
        kill(-m_system->guard, SIGKILL);
    }
    if (m_system->program > 0 && !m_system->status) {
        // It may have left the group.
        kill(m_system->program, SIGKILL);
        reap(m_system->program);
    }
    reap(m_system->guard);
}

void Child::exchange(QByteArrayView& input, QByteArray& output, std::chrono::milliseconds wait)
{
    std::array streams{pollfd{input.isEmpty() ? -1 : m_system->input.writing.get(), POLLOUT, 0},
                       pollfd{m_system->output.reading.get(), POLLIN, 0},
                       pollfd{m_system->errors.reading.get(), POLLIN, 0}};
    poll(streams.data(), streams.size(), int(wait.count()));
    if (streams[0].revents != 0) {
        const ssize_t written = write(streams[0].fd, input.data(), size_t(input.size()));
        input = input.sliced(std::max<qsizetype>(written, 0));
    }
    m_hasRead = streams[1].revents != 0 && readSome(m_system->output.reading, output);
    if (streams[2].revents != 0 && readSome(m_system->errors.reading, m_log)) {
        m_log = m_log.right(loggedBytes);
        m_hasRead = true;
    }
}

void Child::askToEnd()
{
    using namespace std::chrono_literals;
    if (!m_system->status) {
        kill(m_system->program, SIGTERM);
    }
    for (const QDeadlineTimer moment(1s); !moment.hasExpired() && !ending();) {
        QByteArrayView nothing;
        QByteArray tooLate;
        exchange(nothing, tooLate, 10ms);
    }
}

std::optional<QString> Child::ending()
{
    if (!m_system->status) {
        if (int status = 0; waitpid(m_system->program, &status, WNOHANG) != 0) {
            m_system->status = status;
            // What it started could keep the streams busy for ever.
            kill(-m_system->guard, SIGKILL);
        }
        return std::nullopt;
    }
    if (m_hasRead) {
        return std::nullopt;
    }
    return WIFSIGNALED(*m_system->status)
               ? Tr::tr("The program crashed (%1).")
                     .arg(QString::fromLocal8Bit(strsignal(WTERMSIG(*m_system->status))))
               : Tr::tr("The program ended with exit status %1.").arg(WEXITSTATUS(*m_system->status));
}

} // namespace plotloom::process

#endif
