#include "model/core/tables/text_stream.h"

namespace plotloom {

Failure emptyFile(const QString& path)
{
    return failure("empty-file", path, Tr::tr("The file is empty."),
                   Tr::tr("Check that it was saved, or choose another file."));
}

TextStream::TextStream(StreamedFile file, const QByteArray& encoding)
    : m_file(std::move(file)), m_decoder(encoding.constData()), m_isUtf8(encoding == "UTF-8")
{
}

QString TextStream::read(qsizetype bytes)
{
    QString text;
    while (text.isEmpty() && m_offset < m_file.size()) {
        const QByteArray piece =
            m_isUtf8 ? wholeCharacters(m_file, m_offset, bytes) : m_file.read(m_offset, bytes);
        m_offset = piece.isEmpty() ? m_file.size() : m_offset + piece.size();
        text = withoutTerminalCodes(m_decoder.decode(m_isUtf8 ? mendedUtf8(piece) : piece));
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
