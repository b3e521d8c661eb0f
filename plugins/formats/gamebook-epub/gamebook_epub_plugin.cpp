#include "model/extension/book_format.h"
#include "plugins/formats/gamebook-epub/epub_files.h"
#include "plugins/support/gamebook/language.h"

#include <zip.h>

namespace plotloom {
namespace {

bool addFile(zip_t* archive, const epub::File& file)
{
    constexpr zip_uint16_t dosDateOf2000 = (2000 - 1980) << 9 | 1 << 5 | 1;
    zip_source_t* source = zip_source_buffer(archive, file.bytes.constData(), file.bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive, file.path.toUtf8().constData(), source, 0);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    // Readers know an EPUB by its first file, which they expect uncompressed.
    return zip_set_file_compression(archive, index, index == 0 ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0) == 0 &&
           zip_file_set_dostime(archive, index, 0, dosDateOf2000, 0) == 0;
}

/// Empty if it fails, which in memory it only does for want of it.
QByteArray zipped(const QList<epub::File>& files)
{
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    if (!archive) {
        return {};
    }
    zip_source_keep(memory.get());
    const auto add = [&](const epub::File& file) { return addFile(archive, file); };
    if (!std::ranges::all_of(files, add) || zip_close(archive) != 0) {
        zip_discard(archive);
        return {};
    }
    zip_stat_t status{};
    if (zip_source_stat(memory.get(), &status) != 0 || zip_source_open(memory.get()) != 0) {
        return {};
    }
    QByteArray bytes(qsizetype(status.size), '\0');
    const bool isWhole = zip_source_read(memory.get(), bytes.data(), status.size) == bytes.size();
    zip_source_close(memory.get());
    return isWhole ? bytes : QByteArray();
}

} // namespace

class GamebookEpubPlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Result<ExportedBook> write(const Book& book, const Settings& settings) const override
    {
        if (const QString language = settings["language"].toString();
            !language.isEmpty() && !gamebook::isLanguageCode(language)) {
            return failure("bad-setting", "language",
                           Tr::tr("This setting cannot be “%1”.").arg(excerpt(language)),
                           Tr::tr("Give a code such as en or pt-BR."));
        }
        const gamebook::Gamebook composed = gamebook::compose(book, settings);
        const QByteArray bytes = zipped(epub::filesOf(composed));
        if (bytes.isEmpty()) {
            return failure("export-failed", book.name, Tr::tr("The EPUB cannot be packed."),
                           Tr::tr("Free some memory and try again."));
        }
        return ExportedBook{bytes, composed.losses};
    }
};

} // namespace plotloom

#include "gamebook_epub_plugin.moc"
