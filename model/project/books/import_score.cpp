#include "model/project/books/import_score.h"

#include "model/core/limits.h"
#include "model/project/books/book_transfer.h"
#include "model/project/books/link_matching.h"

#include <QDir>

namespace plotloom {
namespace {

using Links = NamedLinks;

Result<QList<QStringList>> readRows(const QString& path)
{
    return readSourceFile(path, limits::bookBytes).and_then(decodeText).map([](const QString& text) {
        QList<QStringList> rows;
        for (const QString& line : text.split('\n')) {
            rows.append(line.trimmed().isEmpty() ? QStringList() : line.split('\t'));
        }
        return rows;
    });
}

Result<Links> readLinks(const QString& path)
{
    return readRows(path).and_then([&](const QList<QStringList>& rows) -> Result<Links> {
        Links links;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            if (rows[i].size() == 1) {
                return failure("bad-row", placeOf(path, i + 1), Tr::tr("This line is not a link."),
                               Tr::tr("Write the names of two passages with a tab between them."));
            }
            if (!rows[i].isEmpty() && (i > 0 || rows[i] != QStringList{"from", "to"})) {
                links.insert({rows[i][0], rows[i][1]});
            }
        }
        return links;
    });
}

ScoredFiles filesOfIndex(const QDir& folder, const QList<QStringList>& rows, const QString& sources)
{
    ScoredFiles found;
    for (const QStringList& row : rows.sliced(1)) {
        const auto cell = [&](const char* column) { return row.value(rows.first().indexOf(column)); };
        const QString links = cell("expected_links");
        if (links.isEmpty()) {
            continue;
        }
        // A pattern such as **/*.md stands for the folder that it starts in.
        const QString elsewhere = cell("repository") + '/' + cell("path").section('*', 0, 0);
        const QString path = cell("file") == "-"
                                 ? QDir(sources.isEmpty() ? folder.path() : sources).filePath(elsewhere)
                                 : folder.filePath(cell("file"));
        const QString name = QFileInfo(links).completeBaseName();
        if (QFileInfo::exists(path)) {
            found.files += {name, path, folder.filePath("links/" + links), cell("passages").toLongLong()};
        } else {
            found.absent += warning("missing-file", path,
                                    Tr::tr("“%1” is left out, because there is no such file.").arg(name));
        }
    }
    return found;
}

ScoredFiles filesBesideLinks(const QDir& folder)
{
    ScoredFiles found;
    for (const QFileInfo& links : folder.entryInfoList({"*.tsv"}, QDir::Files, QDir::Name)) {
        if (const QString name = links.completeBaseName(); !name.isEmpty() && folder.exists(name)) {
            found.files += {name, folder.filePath(name), links.filePath()};
        }
    }
    return found;
}

QStringList described(const Links& links)
{
    QStringList lines;
    for (const auto& [from, to] : links) {
        lines += from + " → " + to;
    }
    lines.sort();
    return lines;
}

Agreement passageAgreement(const QSet<QString>& names, const Links& expected, qsizetype expectedCount)
{
    QSet<QString> linked;
    for (const auto& [from, to] : expected) {
        linked << from << to;
    }
    const qsizetype unlinked = std::max(expectedCount - linked.size(), qsizetype(0));
    const qsizetype right = (names & linked).size();
    return {names.size(), linked.size() + unlinked, right + std::min(unlinked, names.size() - right)};
}

/// Gives the expected names to a book that has none of them, if its links are the expected ones in all else.
bool takeExpectedNames(QSet<QString>& names, Links& links, const Links& expected)
{
    const bool sharesNames = std::ranges::any_of(expected, [&](const auto& link) {
        return names.contains(link.first) || names.contains(link.second);
    });
    const auto matched = sharesNames || expected.isEmpty() ? std::nullopt : matchByStructure(links, expected);
    if (!matched) {
        return false;
    }
    for (const auto& [own, name] : matched->asKeyValueRange()) {
        names.remove(own);
        names += name;
    }
    links = expected;
    return true;
}

} // namespace

Result<ScoredFiles> findScoredFiles(const QString& folder, const QString& sources)
{
    const QDir directory(folder);
    if (!directory.exists()) {
        return failure("missing-file", folder, Tr::tr("There is no such folder."),
                       Tr::tr("Give the folder that holds the books."));
    }
    auto found = directory.exists("index.tsv")
                     ? readRows(directory.filePath("index.tsv")).map([&](const QList<QStringList>& rows) {
                           return filesOfIndex(directory, rows, sources);
                       })
                     : filesBesideLinks(directory);
    if (found && found->files.isEmpty()) {
        return failure("no-books", folder, Tr::tr("The folder has no book with expected links."),
                       Tr::tr("Beside each book, such as cave.txt, put its links as cave.txt.tsv."));
    }
    return found;
}

Result<ImportScore> scoreImport(const Registry& registry, const ScoredFile& file, Progress& progress)
{
    auto expected = readLinks(file.linksPath);
    if (!expected) {
        return failure(expected);
    }
    // Links that stand only in macros are listed apart.
    if (const QString macros = file.linksPath.chopped(4) + ".macros.tsv"; QFileInfo::exists(macros)) {
        const auto further = readLinks(macros);
        if (!further) {
            return failure(further);
        }
        *expected += *further;
    }
    const auto imported = readBookFile(registry, {file.path}, progress);
    if (progress.isCancelled()) {
        return cancelled();
    }
    QSet<QString> names;
    Links links;
    for (const Book& book : imported ? imported->books : QList<Book>()) {
        for (const Passage& passage : book.passages) {
            names += passage.name;
            for (const Choice& choice : passage.choices) {
                if (book.find(choice.to)) {
                    links.insert({passage.name, book.nameOf(choice.to)});
                }
            }
        }
    }
    const bool isMatchedByStructure = takeExpectedNames(names, links, *expected);
    return ImportScore{.name = file.name,
                       .passages = passageAgreement(names, *expected, file.passages),
                       .links = {links.size(), expected->size(), (links & *expected).size()},
                       .missed = described(*expected - links),
                       .extra = described(links - *expected),
                       .doubts = imported && imported->draft ? imported->draft->doubts().size() : 0,
                       .isMatchedByStructure = isMatchedByStructure,
                       .error = imported ? std::nullopt : std::optional(imported.error())};
}

} // namespace plotloom
