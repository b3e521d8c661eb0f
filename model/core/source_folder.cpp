#include "model/core/source_folder.h"

#include <QDir>

namespace plotloom {

Result<SourceFile> readSourceFileOrFolder(const QString& path, qint64 byteLimit)
{
    return QFileInfo(path).isDir() ? SourceFile{QDir::cleanPath(path), {}} : readSourceFile(path, byteLimit);
}

} // namespace plotloom
