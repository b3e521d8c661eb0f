#pragma once

#include "model/core/tables/encoding.h"

#include <QStringDecoder>

namespace plotloom {

Failure emptyFile(const QString& path);

/// Decodes a file piece by piece, with "\n" for every line end.
class TextStream {
public:
    TextStream(StreamedFile file, const QByteArray& encoding);

    /// Empty only at the end.
    QString read(qsizetype bytes = 1 << 16);
    double fractionRead() const { return double(m_offset) / double(m_file.size() + 1); }

private:
    StreamedFile m_file;
    QStringDecoder m_decoder;
    bool m_isUtf8;
    qsizetype m_offset = 0;
    bool m_isAfterReturn = false;
};

} // namespace plotloom
