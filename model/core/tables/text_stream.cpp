#include "model/core/tables/text_stream.h"

#include <QRegularExpression>

#include <uchardet.h>

namespace plotloom {
namespace {

constexpr qsizetype sampleBytes = 1 << 16;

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
    const qsizetype size = bytes.size();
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

QByteArray eightBitEncoding(const QByteArray& sample)
{
    // Detection goes astray on a few accents or curly quotes, and those are nearly always Western.
    const QByteArray western = "windows-1252";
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

bool isUtf8(const StreamedFile& file)
{
    constexpr qint64 step = 1 << 20;
    for (qint64 offset = 0; offset < file.size();) {
        const QByteArray piece = file.read(offset, step + 1);
        // A piece ends before the first byte of a character, of which there are up to three more.
        qsizetype end = std::min<qsizetype>(piece.size(), step);
        while (end < piece.size() && end > step - 3 && (uchar(piece[end]) & 0xC0U) == 0x80) {
            --end;
        }
        if (end == 0 || !QByteArrayView(piece).first(end).isValidUtf8()) {
            return false;
        }
        offset += end;
    }
    return true;
}

/// `bytes` are the file's first.
QByteArray guessedEncoding(const StreamedFile& file, const QByteArray& bytes)
{
    if (const auto encoding = unicodeEncoding(bytes)) {
        return QStringConverter::nameForEncoding(*encoding);
    }
    if (isUtf8(file)) {
        return "UTF-8";
    }
    const QByteArray name = eightBitEncoding(bytes);
    return QStringDecoder(name.constData()).isValid() ? name : "ISO-8859-1";
}

bool looksBinary(QStringView text)
{
    const QStringView sample = text.left(sampleBytes);
    const auto controls =
        std::ranges::count_if(sample, [](QChar c) { return c.unicode() < ' ' && !c.isSpace(); });
    return controls > 2 + sample.size() / 50;
}

QString withoutTerminalCodes(QString text)
{
    // A text that was saved from a terminal still has its colours.
    static const QRegularExpression terminalCode(R"(\e(?:\[[0-9;?]*+[a-zA-Z]|\(B))");
    return text.contains(QChar(0x1B)) ? text.remove(terminalCode) : text;
}

} // namespace

Failure emptyFile(const QString& path)
{
    return failure("empty-file", path, Tr::tr("The file is empty."),
                   Tr::tr("Check that it was saved, or choose another file."));
}

Result<QByteArray> encodingOf(const StreamedFile& file, const QString& stated)
{
    const QByteArray sample = file.read(0, sampleBytes);
    const QByteArray encoding = stated.isEmpty() ? guessedEncoding(file, sample) : stated.toUtf8();
    QStringDecoder decoder(encoding.constData());
    if (!decoder.isValid()) {
        return failure("bad-setting", stated, Tr::tr("There is no encoding of this name."),
                       Tr::tr("Give one such as UTF-8, windows-1250 or Shift_JIS."));
    }
    QString problem = binaryKind(sample);
    if (problem.isEmpty() && looksBinary(withoutTerminalCodes(decoder.decode(sample)))) {
        problem = Tr::tr("This is not a text file.");
    }
    if (!problem.isEmpty()) {
        return failure(
            "wrong-kind", file.path(), problem,
            Tr::tr("Save a book as plain text or Twee, and a table as CSV or as xlsx without a password."));
    }
    return encoding;
}

TextStream::TextStream(StreamedFile file, const QByteArray& encoding)
    : m_file(std::move(file)), m_decoder(encoding.constData())
{
}

QString TextStream::read(qsizetype bytes)
{
    QString text;
    while (text.isEmpty() && m_offset < m_file.size()) {
        const QByteArray piece = m_file.read(m_offset, bytes);
        m_offset = piece.isEmpty() ? m_file.size() : m_offset + piece.size();
        text = withoutTerminalCodes(m_decoder.decode(piece));
        if (std::exchange(m_isAfterReturn, text.endsWith('\r')) && text.startsWith('\n')) {
            text.remove(0, 1);
        }
        if (text.contains('\r')) {
            text.replace("\r\n", "\n").replace('\r', '\n');
        }
        // Padding and the DOS end-of-file mark are not content.
        text.remove(QChar(0)).remove(QChar(0x1A)).remove(QChar::ByteOrderMark);
    }
    return text;
}

} // namespace plotloom
