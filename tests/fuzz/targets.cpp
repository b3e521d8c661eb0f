#include "tests/fuzz/targets.h"

#include "model/project/file/project_file.h"
#include "plugins/support/package/package.h"
#include "tests/support/fixtures.h"
#include "tests/support/prose_files.h"

namespace plotloom::test {
namespace {

const QByteArray partMark = "\n==> ";

} // namespace

FuzzTargets fuzzTargets()
{
    FuzzTargets all = bookTargets();
    all.insert(dataTargets());
    all.insert(projectTargets());
    return all;
}

void ensure(bool holds, const char* promise)
{
    if (!holds) {
        qFatal("Broken: %s", promise);
    }
}

QByteArray sampleFile(const QString& name)
{
    return contentsOfFile(sourceFolder() + "/resources/" + name);
}

QString fileHolding(const QByteArray& bytes)
{
    static const Scratch scratch;
    QFile file(scratch.path("input"));
    ensure(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input is written");
    return file.fileName();
}

QByteArray zipOfParts(const QByteArray& parts)
{
    ZipEntries entries;
    for (qsizetype at = parts.indexOf(partMark); at >= 0;) {
        const qsizetype start = at + partMark.size();
        at = parts.indexOf(partMark, start);
        const QByteArray part = parts.mid(start, at < 0 ? -1 : at - start);
        const qsizetype lineEnd = part.indexOf('\n');
        entries[part.left(lineEnd)] = part.mid(lineEnd + 1);
    }
    return zipOf(entries);
}

QByteArray partsOfZip(const QByteArray& zip)
{
    Package package = must(Package::open({"seed", zip}));
    QByteArray parts;
    for (const QString& name : package.names()) {
        parts += partMark + name.toUtf8() + '\n' + must(package.read(name)).bytes;
    }
    return parts;
}

const Project& smallProject()
{
    static const Project project =
        must(readProjectFile(fileHolding(contentsOfFile(frozenProjectFile(projectFormatVersion)))));
    return project;
}

} // namespace plotloom::test
