#include "plugins/support/package/package.h"

#include "model/core/limits.h"
#include "model/core/source_folder.h"

#include <QDirIterator>

#include <zip.h>

namespace plotloom {
namespace {

Failure damaged(const QString& path)
{
    return failure("damaged-file", path,
                   Tr::tr("The file is truncated or damaged, so it cannot be unpacked."),
                   Tr::tr("Download, copy or save it again."));
}

bool isHidden(const QString& name)
{
    return name.startsWith('.') || name.contains("/.") || name.startsWith("__MACOSX/");
}

std::shared_ptr<zip> openArchive(const QByteArray& bytes)
{
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    zip* archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        return nullptr;
    }
    return {archive, zip_discard};
}

} // namespace

Result<Package> Package::open(const SourceFile& source)
{
    Package package;
    package.m_source = source;
    if (isFolder(source)) {
        const QDir folder(source.path);
        QDirIterator files(folder.absolutePath(), QDir::Files | QDir::NoSymLinks,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            package.m_entries.insert(folder.relativeFilePath(files.next()), 0);
        }
        return package;
    }
    if (!isZip(source)) {
        return failure("wrong-kind", source.path,
                       Tr::tr("This file is not in the format that was asked for."),
                       Tr::tr("Leave the format out, so that it is found from the content."));
    }
    package.m_archive = openArchive(package.m_source.bytes);
    if (!package.m_archive) {
        return damaged(source.path);
    }
    for (zip_int64_t i = 0; i < zip_get_num_entries(package.m_archive.get(), 0); ++i) {
        const QString name =
            QString::fromUtf8(zip_get_name(package.m_archive.get(), i, 0)).replace('\\', '/');
        if (const QString clean = QDir::cleanPath(name); !name.endsWith('/') && !isHidden(clean)) {
            package.m_entries.insert(clean, i);
        }
    }
    return package;
}

Result<SourceFile> Package::read(const QString& name)
{
    if (!contains(name)) {
        return failure("damaged-file", m_source.path,
                       Tr::tr("The file is damaged: its part “%1” is missing.").arg(excerpt(name)),
                       Tr::tr("Download, copy or save it again."));
    }
    const QString path = m_source.path + '/' + name;
    const quint64 size = statedSize(name);
    if (size > quint64(m_allowance)) {
        return tooLarge();
    }
    if (!m_archive && size == 0) {
        return SourceFile{path, {}};
    }
    auto file = m_archive ? unpack(name).map([&](const QByteArray& bytes) { return SourceFile{path, bytes}; })
                          : readSourceFile(path, m_allowance);
    m_allowance -= file ? file->bytes.size() : 0;
    return file;
}

Result<void> Package::checkStatedSizes(const QStringList& names) const
{
    auto left = quint64(m_allowance);
    for (const QString& name : names) {
        const quint64 size = contains(name) ? statedSize(name) : 0;
        if (size > left) {
            return tooLarge();
        }
        left -= size;
    }
    return {};
}

quint64 Package::statedSize(const QString& name) const
{
    if (!m_archive) {
        return quint64(QFileInfo(m_source.path + '/' + name).size());
    }
    zip_stat_t stat{};
    return zip_stat_index(m_archive.get(), m_entries[name], 0, &stat) == 0 ? stat.size : 0;
}

Result<QByteArray> Package::unpack(const QString& name) const
{
    zip_stat_t stat;
    if (zip_stat_index(m_archive.get(), m_entries[name], 0, &stat) == 0 &&
        stat.encryption_method != ZIP_EM_NONE) {
        return failure("encrypted-file", m_source.path, Tr::tr("The archive is encrypted with a password."),
                       Tr::tr("Unpack it with the password, and import the folder."));
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(m_archive.get(), m_entries[name], 0), zip_fclose);
    // The size that an archive states may be false, so what comes out is counted.
    QByteArray bytes;
    std::array<char, 1 << 14> chunk{};
    while (bytes.size() <= m_allowance) {
        const zip_int64_t size = file ? zip_fread(file.get(), chunk.data(), chunk.size()) : -1;
        if (size < 0) {
            return damaged(m_source.path);
        }
        if (size == 0) {
            return bytes;
        }
        bytes.append(chunk.data(), size);
    }
    return tooLarge();
}

Failure Package::tooLarge() const
{
    return failure(
        "too-large", m_source.path,
        Tr::tr("The text in it is larger than the limit of %1 MiB.").arg(unpackedLimit / limits::mebibyte),
        Tr::tr("Split it into smaller books."));
}

} // namespace plotloom
