#include "model/core/tables/encoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <uchardet.h>

#include <bit>

namespace plotloom {
namespace {

constexpr qsizetype sampleBytes = 1 << 16;
constexpr auto westernEncoding = "windows-1252";

/// What a file that is not text is, going by its first bytes.
QString binaryKind(const QByteArray& bytes)
{
    if (bytes.startsWith("%PDF-")) {
        return Tr::tr("This is a PDF, not a text file.");
    }
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return Tr::tr("This is an office document or a zip archive, not a text file.");
    }
    if (isDatabase(bytes)) {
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
    // Such as where PowerShell has appended to a file.
    if (std::ranges::all_of(bytes.left(16), [](char byte) { return byte >= ' '; })) {
        return std::nullopt;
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
    const auto accents = std::ranges::count_if(sample, [](char byte) { return uchar(byte) >= 0xA0; });
    if (accents < 32) {
        return westernEncoding;
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), size_t(sample.size()));
    uchardet_data_end(detector.get());
    const QByteArray name = uchardet_get_charset(detector.get());
    const QList<QByteArray> takenAsWestern{"", "ASCII", "UTF-8", "ISO-8859-1", "ISO-8859-3", "ISO-8859-15"};
    return takenAsWestern.contains(name) ? QByteArray(westernEncoding) : name;
}

/// Qt has the Windows encodings only where it is built with ICU.
QByteArray decodable(const QByteArray& encoding)
{
    return QStringDecoder(encoding.constData()).isValid() ? encoding : "ISO-8859-1";
}

/// What an XML or HTML file says of itself, if that is an encoding other than Unicode.
QByteArray declaredEncoding(const QByteArray& start)
{
    static const QRegularExpression declaration(R"(<(?:\?xml[^<>]*encoding|meta[^<>]*charset)=["']?([\w-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    const QByteArray name = declaration.match(QString::fromLatin1(start.left(1024))).captured(1).toLatin1();
    if (name.isEmpty() || name.toUpper().startsWith("UTF") || !QStringDecoder(name.constData()).isValid()) {
        return {};
    }
    // As browsers do, since such files have curly quotes all the same.
    return name.toUpper() == "ISO-8859-1" ? decodable(westernEncoding) : name;
}

/// Of the UTF-8 character that the bytes start with. Zero if they start with none.
qsizetype characterLength(QByteArrayView bytes)
{
    const int ones = std::countl_one(uchar(bytes.front()));
    if (ones == 0) {
        return 1;
    }
    return ones <= bytes.size() && bytes.first(ones).isValidUtf8() ? ones : 0;
}

/// Where a file first fails to be UTF-8.
struct StrayBytes {
    qint64 offset = 0;
    bool areFew = false;          ///< Around there, more characters beyond ASCII are UTF-8 than are not.
    bool haveUtf8Accents = false; ///< No Western text has the pairs, such as “Ã©”, that these would become.
};

std::optional<StrayBytes> strayBytesIn(const StreamedFile& file)
{
    constexpr qint64 step = 1 << 20;
    QByteArray before;
    for (qint64 offset = 0; offset < file.size(); offset += before.size()) {
        const QByteArray piece = wholeCharacters(file, offset, step);
        if (piece.isEmpty()) {
            break;
        }
        if (piece.isValidUtf8()) {
            before = piece;
            continue;
        }
        StrayBytes found;
        qsizetype strays = 0;
        qsizetype sound = std::ranges::count_if(before, [](char byte) { return uchar(byte) >= 0xC0; });
        for (qsizetype at = 0; at < piece.size();) {
            const qsizetype length = characterLength(QByteArrayView(piece).sliced(at));
            if (length == 0 && strays++ == 0) {
                found.offset = offset + at;
            }
            sound += length > 1 ? 1 : 0;
            found.haveUtf8Accents = found.haveUtf8Accents || (length == 2 && piece[at] == '\xC3');
            at += std::max<qsizetype>(length, 1);
        }
        found.areFew = sound >= strays;
        return found;
    }
    return std::nullopt;
}

/// The word at some place in a file, by which the user can tell whether an encoding is right.
QString wordAt(const StreamedFile& file, qint64 offset, const QByteArray& encoding)
{
    constexpr qint64 reach = 20;
    const auto isGap = [](char byte) { return QByteArrayView(" \t\r\n,;|<>\"").contains(byte); };
    const qint64 start = std::max<qint64>(offset - reach, 0);
    const QByteArray near = file.read(start, offset - start + reach);
    const auto middle = near.begin() + std::min(offset - start, qint64(near.size()));
    const auto first = std::find_if(std::reverse_iterator(middle), near.rend(), isGap).base();
    const QByteArray word(first, std::find_if(middle, near.end(), isGap) - first);
    return encoding == "UTF-8" ? QString::fromUtf8(mendedUtf8(word))
                               : QString(QStringDecoder(encoding.constData()).decode(word));
}

/// `start` is the file's first bytes.
Encoding guessedEncoding(const StreamedFile& file, const QByteArray& start, bool isSaidToBeUtf8)
{
    if (const auto wide = unicodeEncoding(start); wide && wide != QStringConverter::Utf8 && !isSaidToBeUtf8) {
        return {QStringConverter::nameForEncoding(*wide)};
    }
    const std::optional<StrayBytes> strays = strayBytesIn(file);
    if (!strays) {
        return {"UTF-8"};
    }
    const QByteArray name =
        decodable(eightBitEncoding(file.read(strays->offset / sampleBytes * sampleBytes, sampleBytes)));
    if (isSaidToBeUtf8 || strays->areFew || (strays->haveUtf8Accents && name == westernEncoding) ||
        start.startsWith("\xEF\xBB\xBF")) {
        return {"UTF-8",
                {warning(
                    "mixed-encoding", file.path(),
                    Tr::tr("Parts of the file are not UTF-8, and were read as Western text, such as “%1”.")
                        .arg(excerpt(wordAt(file, strays->offset, "UTF-8"))),
                    Tr::tr("If that is wrong, correct them, save the file as UTF-8 and use that instead."))}};
    }
    if (const QByteArray declared = declaredEncoding(start); !declared.isEmpty()) {
        return {declared};
    }
    return {name,
            {{Severity::Note, "guessed-encoding", file.path(),
              Tr::tr("The file is not Unicode, and was read as %1, which gives “%2”.")
                  .arg(QString::fromLatin1(name), excerpt(wordAt(file, strays->offset, name))),
              Tr::tr("If that is wrong, save it as UTF-8 and use that instead. The command line also takes "
                     "--encoding.")}}};
}

bool looksBinary(QStringView text)
{
    const QStringView sample = text.left(sampleBytes);
    const auto controls =
        std::ranges::count_if(sample, [](QChar c) { return c.unicode() < ' ' && !c.isSpace(); });
    return controls > 2 + sample.size() / 50;
}

} // namespace

Result<Encoding> encodingOf(const StreamedFile& file, const QString& stated)
{
    const QByteArray sample = file.read(0, sampleBytes);
    const bool isUtf8 =
        QStringConverter::encodingForName(stated.toUtf8().constData()) == QStringConverter::Utf8;
    Encoding encoding =
        stated.isEmpty() || isUtf8 ? guessedEncoding(file, sample, isUtf8) : Encoding{stated.toUtf8()};
    QStringDecoder decoder(encoding.name.constData());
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

QByteArray mendedUtf8(const QByteArray& bytes)
{
    if (bytes.isValidUtf8()) {
        return bytes;
    }
    static const auto western = [] {
        std::array<QByteArray, 256> characters;
        QStringDecoder decode(decodable(westernEncoding).constData());
        for (size_t byte = 0; byte < characters.size(); ++byte) {
            characters.at(byte) = QString(decode(QByteArray(1, char(byte)))).toUtf8();
        }
        return characters;
    }();
    QByteArray mended;
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const qsizetype length = characterLength(rest);
        mended.append(length > 0 ? rest.first(length) : QByteArrayView(western.at(uchar(rest.front()))));
        rest = rest.sliced(std::max<qsizetype>(length, 1));
    }
    return mended;
}

QByteArray wholeCharacters(const StreamedFile& file, qint64 offset, qint64 bytes)
{
    QByteArray piece = file.read(offset, bytes + 3);
    qsizetype end = bytes;
    while (end < piece.size() && (uchar(piece.at(end)) & 0xC0U) == 0x80) {
        ++end;
    }
    piece.truncate(end);
    return piece;
}

QString withoutTerminalCodes(QString text)
{
    static const QRegularExpression terminalCode(R"(\e(?:\[[0-9;?]*+[a-zA-Z]|\(B))");
    return text.contains(QChar(0x1B)) ? text.remove(terminalCode) : text;
}

bool isDatabase(const QByteArray& bytes)
{
    return bytes.startsWith("SQLite format 3");
}

} // namespace plotloom
