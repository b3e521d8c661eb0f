#include "plugins/formats/docx/docx_reader.h"

#include "model/prose/section_tally.h"
#include "model/story/passage_limit.h"
#include "plugins/formats/docx/body_reader.h"
#include "plugins/support/markup/tag_glance.h"
#include "plugins/support/package/package.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace plotloom::docx {
namespace {

bool isCompoundFile(const SourceFile& file)
{
    return file.bytes.startsWith("\xD0\xCF\x11\xE0");
}

/// A compound file names its streams in UTF-16.
bool hasStream(const SourceFile& file, const QString& name)
{
    return file.bytes.contains(QByteArray(QStringEncoder(QStringEncoder::Utf16LE).encode(name)));
}

Failure refuseCompoundFile(const SourceFile& file)
{
    if (hasStream(file, "WordDocument")) {
        return failure("wrong-kind", file.path, Tr::tr("This is a Word document in the old DOC format."),
                       Tr::tr("Save it as DOCX."));
    }
    return failure("encrypted-file", file.path, Tr::tr("The document is encrypted with a password."),
                   Tr::tr("Open it in Word, remove the password and save it again."));
}

bool hasTooManySections(QStringView body, const Styles& styles)
{
    SectionTally tally;
    qsizetype done = 0;
    for (auto tag = nextTag(body, 0); tag && !tally.isPastLimit(); tag = nextTag(body, done)) {
        const qsizetype start = std::exchange(done, tag->end);
        if (tag->isEndTag && tag->name.endsWith(u":t")) {
            tally.addLines(body.sliced(start, tag->start - start));
        } else if (!tag->isEndTag && tag->name.endsWith(u":pStyle")) {
            tally.addHeading(styles.formatOf(tag->valueAfter(u"val=").toString()).headingLevel);
        }
    }
    return tally.isPastLimit();
}

} // namespace

bool isWordFile(const SourceFile& file)
{
    if (isCompoundFile(file)) {
        return hasStream(file, "EncryptedPackage") || hasStream(file, "WordDocument");
    }
    return Package::isZip(file) && file.bytes.contains("word/document");
}

Result<Manuscript> read(const SourceFile& file, Progress& progress)
{
    if (isCompoundFile(file)) {
        return refuseCompoundFile(file);
    }
    auto package = Package::open(file);
    if (!package) {
        return failure(package);
    }
    const QString bodyName = package->names()
                                 .filter(QRegularExpression(R"(^word/document\d*\.xml$)"))
                                 .value(0, "word/document.xml");
    const auto body = package->read(bodyName);
    if (!body) {
        return failure(body);
    }
    const auto optionalPart = [&](const QString& name) {
        return package->read(name).value_or(SourceFile()).bytes;
    };
    Styles styles(optionalPart("word/styles.xml"), optionalPart("word/numbering.xml"));
    if (hasTooManySections(QString::fromUtf8(body->bytes), styles)) {
        return tooManyPassages(file.path);
    }
    ManuscriptWriter writer(file.path);
    writer.startPage();
    auto written = readBody(writer, *body, styles, progress);
    for (const QString name : {"word/footnotes.xml", "word/endnotes.xml"}) {
        if (written && package->contains(name)) {
            written = package->read(name).and_then(
                [&](const SourceFile& notes) { return readBody(writer, notes, styles, progress); });
        }
    }
    writer.manuscript().isPaged = writer.manuscript().pageStarts.size() > 1;
    return written.map([&] { return writer.manuscript(); });
}

} // namespace plotloom::docx
