#pragma once

#include "model/core/result.h"

namespace plotloom {

/// A user's file, read whole.
struct SourceFile {
    QString path; ///< As the user gave it, for messages.
    QByteArray bytes;
};

/// Fails for a missing, unreadable or empty file, and for one larger than the limit.
Result<SourceFile> readSourceFile(const QString& path, qint64 byteLimit);

/// The file's text in whatever encoding it was saved, with "\n" for every line end.
/// Fails for a file that is not text or is blank, saying what it seems to be.
Result<QString> decodeText(const SourceFile& file);

struct DecodedText {
    QString text;
    Diagnostics doubts; ///< About the encoding.
};

/// The same in a stated encoding. An empty one is guessed.
Result<DecodedText> decodeTextAs(const SourceFile& file, const QString& stated);

/// Replaces the file only once all the bytes are written, and not if the job was cancelled before that.
/// Refuses to replace a project.
Result<void> writeFile(const QString& path, const QByteArray& bytes);

/// Makes a write past the system's limit on file size fail, where it would end the program.
void treatFileSizeLimitAsFullDisk();

} // namespace plotloom
