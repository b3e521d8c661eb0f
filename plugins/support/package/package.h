#pragma once

#include "model/core/source_file.h"

#include <memory>

struct zip;

namespace plotloom {

/// The files of a folder or a zip archive. Nothing outside it is ever read.
class Package {
public:
    /// All that is read from one package together may not be larger.
    static constexpr qint64 unpackedLimit = 128LL * 1024 * 1024;

    static bool isZip(const SourceFile& source)
    {
        return source.bytes.startsWith("PK\x03\x04") || source.bytes.startsWith("PK\x05\x06");
    }
    static Result<Package> open(const SourceFile& source);

    const QString& path() const { return m_source.path; }
    /// Paths within the package, sorted, without hidden files and symbolic links.
    QStringList names() const { return m_entries.keys(); }
    bool contains(const QString& name) const { return m_entries.contains(name); }
    /// The file's path is that of the package followed by its name.
    Result<SourceFile> read(const QString& name);
    /// Fails if these files are said to be too large together, without reading them.
    Result<void> checkStatedSizes(const QStringList& names) const;

private:
    quint64 statedSize(const QString& name) const;
    Result<QByteArray> unpack(const QString& name) const;
    Failure tooLarge() const;

    SourceFile m_source;
    std::shared_ptr<zip> m_archive;
    QMap<QString, quint64> m_entries; ///< With each one's index in the archive.
    qint64 m_allowance = unpackedLimit;
};

} // namespace plotloom
