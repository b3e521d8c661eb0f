#include "model/core/source_folder.h"
#include "plugins/formats/twee/twee.h"
#include "plugins/support/package/pages.h"

namespace plotloom {
namespace {

const QStringList tweeExtensions{"twee", "tw", "twee2", "tw2"};

bool holdsStory(const Package& package)
{
    // A story's folder often holds a read-me and the published page too.
    constexpr qsizetype companions = 3;
    const qsizetype files = filesOfType(package, tweeExtensions).size();
    return files > 0 &&
           files + companions >= filesOfType(package, markdownExtensions + htmlExtensions).size();
}

Result<ImportedBooks> readPackage(Package& package, Progress& progress)
{
    const QStringList names = filesOfType(package, tweeExtensions);
    if (const Result<void> fits = package.checkStatedSizes(names); !fits) {
        return failure(fits);
    }
    QList<twee::File> files;
    for (const QString& name : names) {
        const auto page = readPage(package, name);
        if (!page) {
            return failure(page);
        }
        files += twee::File{page->path, page->text};
    }
    auto imported = twee::read(files, package.path(), progress);
    // Only the story's build knows which of these belong to it.
    if (const QStringList code = filesOfType(package, {"js", "css"}); imported && !code.isEmpty()) {
        imported->doubts +=
            warning("files-left-out", package.path(),
                    Tr::tr("Only Twee files are read, so these are left out: %1.").arg(listSome(code)),
                    Tr::tr("Put the story’s own code in passages tagged “script” or “stylesheet”."));
    }
    return imported;
}

} // namespace

class TweePlugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        if (isFolder(file) || Package::isZip(file)) {
            const auto package = Package::open(file);
            return package && holdsStory(*package) ? Match::Certain : Match::No;
        }
        return file.text ? twee::recognise(*file.text) : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& /*settings*/,
                               Progress& progress) const override
    {
        if (isFolder(file) || Package::isZip(file)) {
            return Package::open(file).and_then(
                [&](Package package) { return readPackage(package, progress); });
        }
        return file.text.and_then(
            [&](const QString& text) { return twee::read({{file.path, text}}, file.path, progress); });
    }

    Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const override
    {
        return twee::write(book);
    }
};

} // namespace plotloom

#include "twee_plugin.moc"
