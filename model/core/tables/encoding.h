#pragma once

#include "model/core/tables/streamed_file.h"

namespace plotloom {

struct Encoding {
    QByteArray name;
    Diagnostics doubts; ///< Where the name is a guess, or part of the file does not follow it.
};

/// The encoding in which the file was saved, unless one is `stated`. Fails for a file that is not text,
/// saying what it seems to be.
Result<Encoding> encodingOf(const StreamedFile& file, const QString& stated = {});

/// Each byte that is not part of a UTF-8 character becomes the character that it is in Windows-1252.
QByteArray mendedUtf8(const QByteArray& bytes);

/// Reads that many bytes of UTF-8, and up to three more to finish a character.
QByteArray wholeCharacters(const StreamedFile& file, qint64 offset, qint64 bytes);

/// A text that was saved from a terminal still has its colours.
QString withoutTerminalCodes(QString text);

/// Going by a file's first bytes.
bool isDatabase(const QByteArray& bytes);

} // namespace plotloom
