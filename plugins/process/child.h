#pragma once

#include "model/core/result.h"

#include <chrono>
#include <memory>

namespace plotloom::process {

/// A running program and its three streams. Unlike a QProcess it belongs to no thread, so a model can hand it
/// from one to the next, and it reads no more than it is asked to.
///
/// The program and all that it starts are killed with this object, or when Plotloom ends in whatever way.
class Child {
public:
    static constexpr qsizetype chunkBytes = 65'536;
    static constexpr qsizetype loggedBytes = 8'192;

    /// The error is the system's reason.
    static tl::expected<std::unique_ptr<Child>, QString>
    start(const QStringList& command, const QString& folder, const QStringList& environment);
    ~Child();
    Q_DISABLE_COPY_MOVE(Child)

    /// Waits for any stream to be ready, then moves a little from `input` to the program and from the program
    /// to `output`.
    void exchange(QByteArrayView& input, QByteArray& output, std::chrono::milliseconds wait);

    /// Where there is SIGTERM, sends it and gives the program a moment in which to write where it was.
    void askToEnd();

    /// How the program ended, as a sentence, once it has and all that it wrote is read.
    std::optional<QString> ending();
    /// The end of what it wrote to standard error.
    const QByteArray& log() const { return m_log; }

private:
    /// In child_posix.cpp or child_windows.cpp.
    struct System;

    Child();

    std::unique_ptr<System> m_system;
    bool m_hasRead = false; ///< In the last exchange.
    QByteArray m_log;
};

} // namespace plotloom::process
