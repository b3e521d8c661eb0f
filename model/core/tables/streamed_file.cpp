#include "model/core/tables/streamed_file.h"

#include "model/core/limits.h"

#include <QDateTime>
#include <QFileInfo>

#include <mutex>

namespace plotloom {

struct StreamedFile::OnDisk {
    std::mutex mutex;
    QFile file;
    qint64 size = 0;
    QDateTime modified;
    bool hasComeShort = false;
};

StreamedFile::StreamedFile(QString path, QByteArray bytes)
    : m_path(std::move(path)), m_bytes(std::move(bytes))
{
}

Result<StreamedFile> StreamedFile::open(const QString& path, qint64 byteLimit)
{
    const QFileInfo info(path);
    const auto disk = std::make_shared<OnDisk>();
    disk->file.setFileName(path);
    if (!info.isFile() || info.size() <= limits::mebibyte || info.size() > byteLimit ||
        !disk->file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return readSourceFile(path, byteLimit).map([](const SourceFile& whole) {
            return StreamedFile(whole.path, whole.bytes);
        });
    }
    disk->size = disk->file.size();
    disk->modified = disk->file.fileTime(QFileDevice::FileModificationTime);
    StreamedFile file(path, {});
    file.m_disk = disk;
    return file;
}

qint64 StreamedFile::size() const
{
    return m_disk ? m_disk->size : m_bytes.size();
}

QByteArray StreamedFile::read(qint64 offset, qint64 most) const
{
    const qint64 wanted = std::max<qint64>(0, std::min(most, size() - offset));
    if (!m_disk) {
        return m_bytes.mid(offset, wanted);
    }
    const std::lock_guard lock(m_disk->mutex);
    const QByteArray bytes = m_disk->file.seek(offset) ? m_disk->file.read(wanted) : QByteArray();
    m_disk->hasComeShort = m_disk->hasComeShort || bytes.size() < wanted;
    return bytes;
}

Result<void> StreamedFile::status() const
{
    if (!m_disk) {
        return {};
    }
    const std::lock_guard lock(m_disk->mutex);
    if (m_disk->hasComeShort || m_disk->file.size() != m_disk->size ||
        m_disk->file.fileTime(QFileDevice::FileModificationTime) != m_disk->modified) {
        return failure("changed-file", m_path,
                       Tr::tr("The file changed or went away while it was being read."),
                       Tr::tr("Wait until the program that writes it is done, or use a copy."));
    }
    return {};
}

Result<StreamedFile> openTableFile(const QString& path)
{
    return StreamedFile::open(path, limits::tableBytes);
}

} // namespace plotloom
