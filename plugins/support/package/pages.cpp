#include "plugins/support/package/pages.h"

#include "model/core/source_folder.h"
#include "model/story/passage_limit.h"
#include "plugins/support/package/source_tally.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace plotloom {
namespace {

bool hasExtension(const QString& name, const QStringList& extensions)
{
    const qsizetype dot = name.lastIndexOf('.');
    return dot >= 0 && extensions.contains(QStringView(name).sliced(dot + 1), Qt::CaseInsensitive);
}

/// The folders that hold every page, as when a whole folder was zipped.
QString commonFolder(const QStringList& sortedNames)
{
    const QString& first = sortedNames.first();
    const QString shared = first.left(std::ranges::mismatch(first, sortedNames.last()).in1 - first.begin());
    return shared.left(shared.lastIndexOf('/') + 1);
}

/// Links may leave out the extension, or name a fragment that is not there.
void mendTargets(Manuscript& manuscript)
{
    QHash<QString, QString> pages;
    for (const auto& part : std::as_const(manuscript.parts)) {
        pages.insert(part.name.section('.', 0, -2), part.name);
    }
    for (const auto& part : std::as_const(manuscript.parts)) {
        pages.insert(part.name, part.name);
    }
    for (auto& link : manuscript.hyperlinks) {
        const QString file = pages.contains(link.target) ? link.target : link.target.section('#', 0, 0);
        link.target = pages.value(file, file);
    }
}

Result<Manuscript> readLoosePages(const SourceFile& source, const QStringList& extensions,
                                  const PageReader& reader, Progress& progress)
{
    auto package = Package::open(source);
    if (!package) {
        return failure(package);
    }
    QStringList names = filesOfType(*package, extensions);
    if (names.isEmpty()) {
        return failure(
            "wrong-kind", source.path,
            isFolder(source)
                ? Tr::tr("This folder holds no Markdown, HTML or Twee files.")
                : Tr::tr("This archive is not a DOCX or an EPUB, and holds no Markdown, HTML or Twee files."),
            Tr::tr("Choose the file that holds the book, or save it as DOCX, PDF or plain text."));
    }
    const qsizetype folder = commonFolder(names).size();
    std::ranges::stable_partition(names, [&](const QString& name) {
        return name.sliced(folder).startsWith("readme.", Qt::CaseInsensitive);
    });
    auto pages = readBookPages(*package, names, progress);
    if (!pages) {
        return failure(pages);
    }
    ManuscriptWriter writer(source.path);
    while (!pages->isEmpty()) {
        if (!progress.report(double(names.size() - pages->size()), double(names.size()))) {
            return cancelled();
        }
        Page page = pages->takeFirst();
        page.name.remove(0, folder);
        writer.startPart(page.name);
        writer.addAnchor(page.name);
        writer.setOrigin(page.path, 1);
        writer.manuscript().text += page.name;
        writer.endParagraph();
        if (const Result<void> written = reader(writer, page); !written) {
            return failure(written);
        }
    }
    Manuscript& manuscript = writer.manuscript();
    manuscript.hasLooseParts = true;
    manuscript.title.clear();
    mendTargets(manuscript);
    return manuscript;
}

} // namespace

QString resolvePath(const QString& from, const QString& address)
{
    const QString path = QUrl::fromPercentEncoding(address.toUtf8());
    return QDir::cleanPath(path.startsWith('/') ? path.sliced(1)
                                                : from.left(from.lastIndexOf('/') + 1) + path);
}

QString Page::targetOf(const QString& address) const
{
    static const QRegularExpression outside(
        R"(^(\w[\w+.-]*:|//|www\.)|\.(png|jpe?g|gif|svg|webp|pdf|zip|mp[34]|css|js)$|/$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString file = address.trimmed().section('#', 0, 0).section('?', 0, 0);
    const QString fragment = QUrl::fromPercentEncoding(address.trimmed().section('#', 1).toUtf8());
    if (file.contains(outside) || (file.isEmpty() && fragment.isEmpty())) {
        return {};
    }
    const bool isThisFile =
        file.isEmpty() || (name.isEmpty() && resolvePath({}, file) == QFileInfo(path).fileName());
    return (isThisFile ? name : resolvePath(name, file)) + (fragment.isEmpty() ? QString() : '#' + fragment);
}

Result<Page> readPage(Package& package, const QString& name)
{
    return package.read(name).and_then([&](const SourceFile& file) -> Result<Page> {
        const auto text = decodeText(file);
        if (!text && text.error().code != "empty-file") {
            return failure(text);
        }
        return Page{file.path, name, text.value_or(QString())};
    });
}

Result<QList<Page>> readBookPages(Package& package, const QStringList& names, Progress& progress)
{
    if (names.size() > limits::passages) {
        return tooManyPassages(package.path());
    }
    if (const Result<void> fits = package.checkStatedSizes(names); !fits) {
        return failure(fits);
    }
    QList<Page> pages;
    SectionTally tally;
    for (const QString& name : names) {
        const auto page = readPage(package, name);
        if (!page) {
            return failure(page);
        }
        pages += *page;
        tallySource(tally, page->text);
        if (tally.isPastLimit()) {
            return tooManyPassages(package.path());
        }
        if (progress.isCancelled()) {
            return cancelled();
        }
    }
    return pages;
}

QStringList filesOfType(const Package& package, const QStringList& extensions)
{
    QStringList names = package.names();
    names.removeIf([&](const QString& name) { return !hasExtension(name, extensions); });
    return names;
}

Result<Manuscript> readPages(const BookSource& source, const QStringList& extensions,
                             const PageReader& reader, Progress& progress)
{
    if (isFolder(source) || Package::isZip(source)) {
        return readLoosePages(source, extensions, reader, progress);
    }
    if (!source.text) {
        return failure(source.text);
    }
    SectionTally tally;
    tallySource(tally, *source.text);
    if (tally.isPastLimit()) {
        return tooManyPassages(source.path);
    }
    if (progress.isCancelled()) {
        return cancelled();
    }
    ManuscriptWriter writer(source.path);
    return reader(writer, {.path = source.path, .text = *source.text}).map([&] {
        return writer.manuscript();
    });
}

} // namespace plotloom
