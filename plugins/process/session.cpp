#include "plugins/process/session.h"

#include "model/core/backend_failure.h"
#include "model/core/cancel_scope.h"
#include "model/core/limits.h"
#include "model/extension/programs.h"
#include "model/extension/user_folder.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace plotloom::process {
namespace {

using namespace std::chrono_literals;

constexpr qint64 longestLine = 256 * limits::mebibyte;
constexpr qsizetype quotedBytes = 400;
constexpr qsizetype shownLogLines = 12;
/// Cancelling costs a program its life, so an answer that comes at once is waited for.
constexpr qint64 graceMs = 200;

QStringList programEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList folders = environment.value("PYTHONPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    environment.insert("PYTHONPATH", (folders << pythonFolder()).join(QDir::listSeparator()));
    // Otherwise the order of a set of strings differs from run to run.
    environment.insert("PYTHONHASHSEED", environment.value("PYTHONHASHSEED", "0"));
    // What is printed before the helper takes over then waits in a buffer, from where it goes to the log.
    environment.remove("PYTHONUNBUFFERED");
    return environment.toStringList();
}

/// Without what would work a terminal.
QString printable(const QByteArray& bytes)
{
    static const QRegularExpression controls(R"(\x1b\[[0-9;]*m|[^\P{Cc}\n\t])");
    return QString::fromUtf8(bytes).replace('\r', '\n').remove(controls);
}

QString withQuotation(const QString& problem, const QByteArray& line)
{
    return problem + ' ' +
           Tr::tr("It wrote: %1").arg(excerpt(printable(line.left(quotedBytes)), quotedBytes / 2));
}

QStringList lastLinesOf(const QByteArray& log)
{
    constexpr qsizetype longestShown = 200;
    QStringList lines = printable(log).split('\n', Qt::SkipEmptyParts);
    lines = lines.mid(std::max<qsizetype>(0, lines.size() - shownLogLines));
    for (QString& line : lines) {
        line = "| " + (line.size() > longestShown ? line.left(longestShown) + u'…' : line);
    }
    return lines;
}

} // namespace

Session::Session(Program program, Progress* progress) : m_program(std::move(program))
{
    // Never the current folder: it may be a project's, and interpreters load code from there.
    const QString folder = QDir().mkpath(userFolder()) ? userFolder() : QDir::rootPath();
    auto child = Child::start(m_program.command, folder, programEnvironment());
    if (!child) {
        fail("missing-program",
             Tr::tr("%1 cannot be started: %2.").arg(m_program.command.first(), child.error()),
             Tr::tr("Put it back and make it executable, or add the program again from where it is now."));
    }
    m_child = std::move(*child);
    // A short timeout is meant for the model's work, not for loading its libraries.
    const QScopedValueRollback patience(m_program.timeoutSeconds,
                                        std::max(m_program.timeoutSeconds, usualTimeoutSeconds));
    m_description = call("describe", {{"protocol", protocolVersion}}, progress).toObject();
    if (m_description["protocol"] != protocolVersion) {
        rejectResult(Tr::tr("a description with “protocol”: %1, the only version that this Plotloom speaks")
                         .arg(protocolVersion));
    }
}

QJsonValue Session::call(const QString& name, QJsonObject arguments, Progress* progress)
{
    QByteArrayView unsent;
    if (!m_call.isEmpty()) {
        m_child->exchange(unsent, m_received, 0ms);
    }
    if (!m_received.isEmpty()) {
        rejectLine(m_received, Tr::tr("The program wrote more than its one answer to “%1”.").arg(m_call));
    }
    m_call = name;
    arguments["call"] = name;
    const QByteArray request = QJsonDocument(arguments).toJson(QJsonDocument::Compact) + '\n';
    unsent = request;
    while (true) {
        const QByteArray line = nextLine(unsent, progress);
        const QJsonObject reply = QJsonDocument::fromJson(line).object();
        m_line = line.left(quotedBytes);
        if (reply.contains("result") && unsent.isEmpty()) {
            return reply["result"];
        }
        if (reply["error"].isString()) {
            fail("backend-refused", excerpt(printable(reply["error"].toString().toUtf8()), quotedBytes), {});
        }
        if (!progress || !reply["progress"].isDouble()) {
            rejectLine(line, Tr::tr("The program’s answer to “%1” is not one of the protocol.").arg(name));
        }
        if (!progress->report(std::clamp(reply["progress"].toDouble(), 0.0, 1.0), 1) ||
            CancelScope::isCancelled()) {
            throw BackendFailure(cancelled().value());
        }
    }
}

QByteArray Session::nextLine(QByteArrayView& unsent, const Progress* progress)
{
    QElapsedTimer waited;
    waited.start();
    for (qsizetype searched = 0;;) {
        if (const qsizetype end = m_received.indexOf('\n', searched); end >= 0) {
            const QByteArray line = m_received.first(end);
            m_received.remove(0, end + 1);
            return line;
        }
        checkUnfinishedLine();
        if ((progress && progress->isCancelled()) ||
            (waited.hasExpired(graceMs) && CancelScope::isCancelled())) {
            throw BackendFailure(cancelled().value());
        }
        if (const auto ending = m_child->ending()) {
            fail("backend-crashed", *ending + ' ' + Tr::tr("It gave no answer to “%1”.").arg(m_call),
                 Tr::tr("Correct the program and try again. The project is as it was."));
        }
        if (waited.hasExpired(m_program.timeoutSeconds * qint64(1000))) {
            m_child->askToEnd();
            fail("backend-hung",
                 Tr::tr("The program gave no answer to “%1” within %2 s, and was stopped.")
                     .arg(m_call)
                     .arg(m_program.timeoutSeconds),
                 Tr::tr("If it is only slow, have it report progress, or train with a higher value of the "
                        "setting “%1”. Otherwise look for an endless loop, or a line that is not flushed.")
                     .arg(timeoutSetting));
        }
        searched = m_received.size();
        m_child->exchange(unsent, m_received, 20ms);
    }
}

void Session::checkUnfinishedLine()
{
    if (m_received.size() > quotedBytes && !m_received.first(quotedBytes).trimmed().startsWith('{')) {
        rejectLine(m_received,
                   Tr::tr("The program’s answer to “%1” is not one of the protocol.").arg(m_call));
    }
    if (m_received.size() > longestLine) {
        rejectLine(m_received, Tr::tr("The program’s answer to “%1” is longer than the limit of %2 MB.")
                                   .arg(m_call)
                                   .arg(longestLine / limits::mebibyte));
    }
}

void Session::rejectResult(const QString& expected)
{
    m_received.clear();
    fail("backend-nonsense",
         withQuotation(Tr::tr("The result of “%1” should be %2.").arg(m_call, expected), m_line),
         Tr::tr("Correct what the program gives for this call, and try again."));
}

void Session::rejectLine(const QByteArray& line, const QString& problem)
{
    const QString message = withQuotation(problem, line);
    m_received.clear();
    fail("backend-nonsense", message,
         Tr::tr("Standard output is for one line of JSON for each call. Anything else belongs on standard "
                "error."));
}

void Session::fail(const QString& code, const QString& message, const QString& remedy)
{
    Diagnostic why{Severity::Error, code,
                   m_program.id.isEmpty() ? commandText(m_program.command) : m_program.id, message, remedy};
    if (m_child) {
        QByteArrayView nothing;
        m_child->exchange(nothing, m_received, 0ms);
        why.details = lastLinesOf(m_child->log() + '\n' + m_received.left(quotedBytes));
    }
    throw BackendFailure(why);
}

} // namespace plotloom::process
