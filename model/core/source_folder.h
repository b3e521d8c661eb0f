#pragma once

#include "model/core/source_file.h"

namespace plotloom {

/// As readSourceFile(), but a folder gives a source without bytes, for formats that read the files in it.
Result<SourceFile> readSourceFileOrFolder(const QString& path, qint64 byteLimit);

inline bool isFolder(const SourceFile& source)
{
    return source.bytes.isEmpty();
}

} // namespace plotloom
