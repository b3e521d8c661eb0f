#include "plugins/process/child.h"

#ifdef Q_OS_WIN

#include <QDir>
#include <QRegularExpression>

#include <array>

#include <qt_windows.h>

namespace plotloom::process {
namespace {

using Handle = std::unique_ptr<void, decltype([](void* handle) { CloseHandle(handle); })>;

struct Pipe {
    Handle reading;
    Handle writing;

    bool open()
    {
        HANDLE in = nullptr;
        HANDLE out = nullptr;
        const bool isOpen = CreatePipe(&in, &out, nullptr, Child::chunkBytes);
        reading.reset(in);
        writing.reset(out);
        return isOpen;
    }
};

/// As the C runtime will take it apart again.
std::wstring commandLineOf(QStringList words)
{
    static const QRegularExpression quote(R"re((\\*)")re");
    static const QRegularExpression lastSlashes(R"((\\+)\z)");
    for (QString& word : words) {
        word = '"' + word.replace(quote, R"(\1\1\")").replace(lastSlashes, R"(\1\1)") + '"';
    }
    return words.join(' ').toStdWString();
}

/// Says whether there were bytes.
bool readSome(const Pipe& pipe, QByteArray& bytes)
{
    DWORD count = 0;
    if (!PeekNamedPipe(pipe.reading.get(), nullptr, 0, nullptr, &count, nullptr) || count == 0) {
        return false;
    }
    const qsizetype before = bytes.size();
    bytes.resize(before + count);
    ReadFile(pipe.reading.get(), bytes.data() + before, count, &count, nullptr);
    bytes.resize(before + count);
    return count > 0;
}

} // namespace

struct Child::System {
    /// Closing it kills the program and all that it has started.
    Handle job;
    Handle program;
    std::optional<DWORD> status;
    Pipe input;
    Pipe output;
    Pipe errors;
};

Child::Child() : m_system(std::make_unique<System>()) {}

Child::~Child() = default;

tl::expected<std::unique_ptr<Child>, QString> Child::start(const QStringList& command, const QString& folder,
                                                           const QStringList& environment)
{
    std::unique_ptr<Child> child(new Child);
    System& system = *child->m_system;
    system.job.reset(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    if (!SetInformationJobObject(system.job.get(), JobObjectExtendedLimitInformation, &limits,
                                 sizeof limits) ||
        !system.input.open() || !system.output.open() || !system.errors.open()) {
        return tl::unexpected(qt_error_string());
    }
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = system.input.reading.get(),
                         .hStdOutput = system.output.writing.get(),
                         .hStdError = system.errors.writing.get()};
    for (HANDLE stream : {startup.hStdInput, startup.hStdOutput, startup.hStdError}) {
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    std::wstring line = commandLineOf(command);
    std::wstring variables = (environment.join(QChar::Null) + QChar::Null).toStdWString();
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                        CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT, variables.data(),
                        QDir::toNativeSeparators(folder).toStdWString().c_str(), &startup, &started)) {
        return tl::unexpected(qt_error_string());
    }
    system.program.reset(started.hProcess);
    AssignProcessToJobObject(system.job.get(), started.hProcess);
    ResumeThread(Handle(started.hThread).get());
    system.input.reading.reset();
    system.output.writing.reset();
    system.errors.writing.reset();
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(system.input.writing.get(), &mode, nullptr, nullptr);
    return child;
}

void Child::exchange(QByteArrayView& input, QByteArray& output, std::chrono::milliseconds wait)
{
    // Such a pipe takes all of a write or none of it.
    constexpr qsizetype mostAtOnce = 4096;
    DWORD written = 0;
    if (!input.isEmpty()) {
        WriteFile(m_system->input.writing.get(), input.data(), DWORD(std::min(input.size(), mostAtOnce)),
                  &written, nullptr);
        input = input.sliced(written);
    }
    m_hasRead = readSome(m_system->output, output);
    if (readSome(m_system->errors, m_log)) {
        m_log = m_log.right(loggedBytes);
        m_hasRead = true;
    }
    // Anonymous pipes cannot be waited for.
    if (written == 0 && !m_hasRead && wait.count() > 0) {
        Sleep(1);
    }
}

void Child::askToEnd()
{
    TerminateJobObject(m_system->job.get(), 1);
}

std::optional<QString> Child::ending()
{
    if (!m_system->status) {
        if (DWORD status = 0; WaitForSingleObject(m_system->program.get(), 0) == WAIT_OBJECT_0) {
            GetExitCodeProcess(m_system->program.get(), &status);
            m_system->status = status;
            // What it started could keep the streams busy for ever.
            askToEnd();
        }
        return std::nullopt;
    }
    if (m_hasRead) {
        return std::nullopt;
    }
    return Tr::tr("The program ended with exit status %1.").arg(*m_system->status);
}

} // namespace plotloom::process

#endif
