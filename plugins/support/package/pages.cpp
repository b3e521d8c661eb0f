#include "plugins/support/package/pages.h"

#include "model/core/source_folder.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace plotloom {
namespace {

bool hasExtension(const QString& name, const QStringList& extensions)
{
    return name.contains('.') && extensions.contains(name.section('.', -1), Qt::CaseInsensitive);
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
    ManuscriptWriter writer(source.path);
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (!progress.report(double(i), double(names.size()))) {
            return cancelled();
        }
        const auto written = readPage(*package, names[i]).and_then([&](Page page) {
            page.name.remove(0, folder);
            writer.startPart(page.name);
            writer.addAnchor(page.name);
            writer.setOrigin(page.path, 1);
            writer.manuscript().text += page.name;
            writer.endParagraph();
            return reader(writer, page);
        });
        if (!written) {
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
    ManuscriptWriter writer(source.path);
    return source.text
        .and_then([&](const QString& text) { return reader(writer, {.path = source.path, .text = text}); })
        .map([&] { return writer.manuscript(); });
}

} // namespace plotloom
