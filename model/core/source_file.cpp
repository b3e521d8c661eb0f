#include "model/core/source_file.h"

#include "model/core/limits.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#include <uchardet.h>

namespace plotloom {
namespace {

constexpr qsizetype sampleBytes = 1 << 16;

Failure emptyFile(const QString& path)
{
    return failure("empty-file", path, Tr::tr("The file is empty."),
                   Tr::tr("Check that it was saved, or choose another file."));
}

/// What a file that is not text is, going by its first bytes.
QString binaryKind(const QByteArray& bytes)
{
    if (bytes.startsWith("%PDF-")) {
        return Tr::tr("This is a PDF, not a text file.");
    }
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return Tr::tr("This is an office document or a zip archive, not a text file.");
    }
    if (bytes.startsWith("SQLite format 3")) {
        return Tr::tr("This is a project or another database, not a text file.");
    }
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF")) {
        return Tr::tr("This is a picture, not a text file.");
    }
    return {};
}

/// Without a byte order mark, UTF-16 shows as zeros in every other byte.
std::optional<QStringConverter::Encoding> unicodeEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return marked;
    }
    const qsizetype size = std::min(bytes.size(), sampleBytes);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < size; ++i) {
        zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    }
    if (zeros[1] > size / 4 && zeros[0] <= size / 50) {
        return QStringConverter::Utf16LE;
    }
    if (zeros[0] > size / 4 && zeros[1] <= size / 50) {
        return QStringConverter::Utf16BE;
    }
    return std::nullopt;
}

QByteArray eightBitEncoding(const QByteArray& bytes)
{
    // Detection goes astray on a few accents or curly quotes, and those are nearly always Western.
    const QByteArray western = "windows-1252";
    const QByteArray sample = bytes.left(sampleBytes);
    const auto accents = std::ranges::count_if(sample, [](char byte) { return uchar(byte) >= 0xA0; });
    if (accents < 32) {
        return western;
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), size_t(sample.size()));
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    const QList<QByteArray> takenAsWestern{"", "ASCII", "UTF-8", "ISO-8859-1", "ISO-8859-3", "ISO-8859-15"};
    return takenAsWestern.contains(name) ? western : name;
}

QString decodeBytes(const QByteArray& bytes)
{
    if (const auto encoding = unicodeEncoding(bytes)) {
        return QStringDecoder(*encoding).decode(bytes);
    }
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QStringDecoder decoder(eightBitEncoding(bytes).constData());
    return decoder.isValid() ? QString(decoder.decode(bytes)) : QString::fromLatin1(bytes);
}

bool looksBinary(QStringView text)
{
    const QStringView sample = text.left(sampleBytes);
    const auto controls =
        std::ranges::count_if(sample, [](QChar c) { return c.unicode() < ' ' && !c.isSpace(); });
    return controls > 2 + sample.size() / 50;
}

} // namespace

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
    while (std::max(info.size(), qint64(bytes.size())) <= byteLimit) {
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

Result<QString> decodeText(const SourceFile& file)
{
    QString problem = binaryKind(file.bytes);
    QString text = problem.isEmpty() ? decodeBytes(file.bytes) : QString();
    // A text that was saved from a terminal still has its colours.
    static const QRegularExpression terminalCode(R"(\e(?:\[[0-9;?]*+[a-zA-Z]|\(B))");
    if (text.contains(QChar(0x1B))) {
        text.remove(terminalCode);
    }
    if (looksBinary(text)) {
        problem = Tr::tr("This is not a text file.");
    }
    if (!problem.isEmpty()) {
        return failure("wrong-kind", file.path, problem,
                       Tr::tr("Save a book as plain text or Twee, and a table as CSV."));
    }
    text.replace("\r\n", "\n").replace('\r', '\n');
    // Padding and the DOS end-of-file mark are not content.
    text.remove(QChar(0)).remove(QChar(0x1A)).remove(QChar::ByteOrderMark);
    if (QStringView(text).trimmed().isEmpty()) {
        return emptyFile(file.path);
    }
    return text;
}

Result<void> writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return failure("unwritable-file", path,
                       Tr::tr("The file cannot be written: %1.").arg(file.errorString()),
                       Tr::tr("Check that the folder exists, can be written to and has room."));
    }
    return {};
}

} // namespace plotloom
