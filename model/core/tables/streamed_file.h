#pragma once

#include "model/core/source_file.h"

#include <memory>

namespace plotloom {

/// A user's file that is read piece by piece, as often as need be. Copies share it, on any thread.
class StreamedFile {
public:
    /// For bytes that are already in memory.
    StreamedFile(QString path, QByteArray bytes);
    /// Fails as readSourceFile() does. A large file stays on the disk, unless it is a pipe.
    static Result<StreamedFile> open(const QString& path, qint64 byteLimit);

    /// As the user gave it, for messages.
    const QString& path() const { return m_path; }
    qint64 size() const;
    /// Gives fewer bytes only at the end, or after a failure.
    QByteArray read(qint64 offset, qint64 most) const;
    /// Fails if a read did, or if the file has changed since it was opened.
    Result<void> status() const;

private:
    struct OnDisk;

    QString m_path;
    QByteArray m_bytes;
    std::shared_ptr<OnDisk> m_disk;
};

Result<StreamedFile> openTableFile(const QString& path);

} // namespace plotloom
