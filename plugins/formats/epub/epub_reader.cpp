#include "plugins/formats/epub/epub_reader.h"

#include "model/core/source_folder.h"
#include "plugins/support/html/html_reader.h"

#include <QFileInfo>
#include <QXmlStreamReader>

namespace plotloom::epub {
namespace {

const QString containerName = "META-INF/container.xml";
const QString encryptionName = "META-INF/encryption.xml";

struct Publication {
    QString title;
    QStringList documents; ///< In reading order, without the table of contents.
};

/// Calls `visit` at the start of each element of a file in the package.
Result<void> scan(Package& package, const QString& name, const std::function<void(QXmlStreamReader&)>& visit)
{
    return package.read(name).and_then([&](const SourceFile& file) -> Result<void> {
        QXmlStreamReader xml(file.bytes);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                visit(xml);
            }
        }
        if (xml.hasError()) {
            return failure("damaged-file", placeOf(file.path, xml.lineNumber()),
                           Tr::tr("The e-book is damaged: %1").arg(xml.errorString()),
                           Tr::tr("Download, copy or save it again."));
        }
        return {};
    });
}

QString attribute(const QXmlStreamReader& xml, const char* name)
{
    return xml.attributes().value(name).toString();
}

Result<Publication> publicationOf(Package& package)
{
    QString root;
    Publication publication;
    QHash<QString, QString> files;
    QStringList spine;
    QSet<QString> contents;
    const auto readEntry = [&](QXmlStreamReader& xml) {
        const QString file = resolvePath(root, attribute(xml, "href").section('#', 0, 0));
        if (xml.name() == u"title" && publication.title.isEmpty()) {
            publication.title = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        } else if (xml.name() == u"itemref") {
            spine += attribute(xml, "idref");
        } else if (xml.name() == u"item" && attribute(xml, "properties").split(' ').contains("nav")) {
            contents += file;
        } else if (xml.name() == u"item" && attribute(xml, "media-type").contains("html")) {
            files[attribute(xml, "id")] = file;
        }
    };
    const auto readRoot = [&](const QXmlStreamReader& xml) {
        root =
            xml.name() == u"rootfile" && root.isEmpty() ? resolvePath({}, attribute(xml, "full-path")) : root;
    };
    return scan(package, containerName, readRoot)
        .and_then([&] { return scan(package, root, readEntry); })
        .map([&] {
            for (const QString& id : std::as_const(spine)) {
                if (files.contains(id) && !contents.contains(files[id])) {
                    publication.documents += files.take(id);
                }
            }
            return publication;
        });
}

/// Fonts are often encrypted in books that are free to read, so only the documents count.
Result<void> checkNotEncrypted(Package& package, const Publication& publication)
{
    const QSet<QString> documents(publication.documents.begin(), publication.documents.end());
    bool isEncrypted = false;
    const auto readEntry = [&](const QXmlStreamReader& xml) {
        isEncrypted = isEncrypted || (xml.name() == u"CipherReference" &&
                                      documents.contains(resolvePath({}, attribute(xml, "URI"))));
    };
    auto scanned =
        package.contains(encryptionName) ? scan(package, encryptionName, readEntry) : Result<void>();
    if (isEncrypted) {
        return failure("encrypted-file", package.path(),
                       Tr::tr("The e-book is encrypted with DRM, so its text cannot be read."),
                       Tr::tr("Ask the publisher for a copy without DRM, or import the manuscript."));
    }
    return scanned;
}

Result<Manuscript> readDocuments(Package& package, const Publication& publication, Progress& progress)
{
    auto pages = readBookPages(package, publication.documents, progress);
    if (!pages) {
        return failure(pages);
    }
    ManuscriptWriter writer(package.path());
    for (const qsizetype count = pages->size(); !pages->isEmpty();) {
        if (!progress.report(double(count - pages->size()), double(count))) {
            return cancelled();
        }
        const Page page = pages->takeFirst();
        writer.startPart(QFileInfo(page.name).completeBaseName());
        writer.addAnchor(page.name);
        if (const Result<void> written = html::read(writer, page); !written) {
            return failure(written);
        }
    }
    Manuscript& manuscript = writer.manuscript();
    manuscript.title = publication.title;
    // A link to the table of contents, or to a picture, is not a broken choice.
    const QSet<QString> documents(publication.documents.begin(), publication.documents.end());
    manuscript.hyperlinks.removeIf([&](const Manuscript::Hyperlink& link) {
        const QString file = link.target.section('#', 0, 0);
        return package.contains(file) && !documents.contains(file);
    });
    return manuscript;
}

} // namespace

bool isEpub(const SourceFile& file)
{
    if (isFolder(file)) {
        return QFileInfo::exists(file.path + '/' + containerName);
    }
    return Package::isZip(file) && (file.bytes.left(200).contains("application/epub+zip") ||
                                    file.bytes.contains(containerName.toUtf8()));
}

Result<Manuscript> read(const SourceFile& file, Progress& progress)
{
    auto package = Package::open(file);
    if (!package) {
        return failure(package);
    }
    return publicationOf(*package).and_then([&](const Publication& publication) {
        return checkNotEncrypted(*package, publication).and_then([&] {
            return readDocuments(*package, publication, progress);
        });
    });
}

} // namespace plotloom::epub
