#include "model/core/source_file.h"

#include "model/core/cancel_scope.h"
#include "model/core/limits.h"
#include "model/core/tables/text_stream.h"

#include <QFileInfo>
#include <QSaveFile>

#include <csignal>

namespace plotloom {

Result<SourceFile> readSourceFile(const QString& path, qint64 byteLimit)
{
    const QFileInfo info(path);
    if (!info.exists()) {
        return failure("missing-file", path, Tr::tr("There is no such file."),
                       Tr::tr("Check the name and the folder."));
    }
    if (info.isDir()) {
        return failure("wrong-kind", path, Tr::tr("This is a folder, not a file."),
                       Tr::tr("Choose a file inside it."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure("unreadable-file", path,
                       Tr::tr("The file cannot be read: %1.").arg(file.errorString()),
                       Tr::tr("Check that you have permission to read it."));
    }
    // A pipe has no size, so the limit is also checked while reading.
    QByteArray bytes;
    bytes.reserve(info.size() <= byteLimit ? info.size() : 0);
    while (std::max(info.size(), qint64(bytes.size())) <= byteLimit) {
        if (CancelScope::isCancelled()) {
            return cancelled();
        }
        const QByteArray chunk = file.read(limits::mebibyte);
        if (chunk.isEmpty()) {
            return bytes.isEmpty() ? emptyFile(path) : Result<SourceFile>(SourceFile{path, bytes});
        }
        bytes += chunk;
    }
    return failure("too-large", path,
                   Tr::tr("The file is larger than the limit of %1 MiB.").arg(byteLimit / limits::mebibyte),
                   Tr::tr("Split it into smaller files."));
}

Result<DecodedText> decodeTextAs(const SourceFile& file, const QString& stated)
{
    const StreamedFile streamed(file.path, file.bytes);
    return encodingOf(streamed, stated).and_then([&](const Encoding& encoding) -> Result<DecodedText> {
        const QString text = TextStream(streamed, encoding.name).read(file.bytes.size());
        if (QStringView(text).trimmed().isEmpty()) {
            return emptyFile(file.path);
        }
        return DecodedText{text, encoding.doubts};
    });
}

Result<QString> decodeText(const SourceFile& file)
{
    return decodeTextAs(file, {}).map([](const DecodedText& decoded) { return decoded.text; });
}

Result<void> writeFile(const QString& path, const QByteArray& bytes)
{
    if (QFile old(path);
        QFileInfo(path).isFile() && old.open(QIODevice::ReadOnly) && isDatabase(old.read(16))) {
        return failure("file-exists", path,
                       Tr::tr("This is a project or another database, and an export never replaces one."),
                       Tr::tr("Choose another name."));
    }
    QSaveFile file(path);
    // Unbuffered, since Qt 6.4's commit() overlooks a failure to write what is left in the buffer.
    bool isWritten = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (qint64 done = 0; isWritten && done < bytes.size() && !CancelScope::isCancelled();) {
        const qint64 written =
            file.write(bytes.constData() + done, std::min<qint64>(limits::mebibyte, bytes.size() - done));
        isWritten = written > 0;
        done += written;
    }
    if (CancelScope::isCancelled()) {
        return cancelled();
    }
    if (!isWritten || !file.commit()) {
        return failure("unwritable-file", path,
                       Tr::tr("The file cannot be written: %1.").arg(file.errorString()),
                       Tr::tr("Check that the folder exists, can be written to and has room."));
    }
    return {};
}

void treatFileSizeLimitAsFullDisk()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace plotloom
