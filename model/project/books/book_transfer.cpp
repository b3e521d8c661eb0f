#include "model/project/books/book_transfer.h"

#include "model/core/limits.h"
#include "model/core/source_folder.h"
#include "model/project/books/personalised_export.h"
#include "model/project/overview.h"
#include "model/story/layout.h"
#include "model/story/passage_limit.h"

#include <QDir>

namespace plotloom {
namespace {

Result<PluginInfo> findFormat(const Registry& registry, const QString& id, bool PluginInfo::* can)
{
    QStringList able;
    QList<PluginInfo> byExtension;
    for (const PluginInfo& format : registry.plugins(PluginKind::Format)) {
        if (!(format.*can)) {
            continue;
        }
        if (format.id == id) {
            return format;
        }
        able += format.id;
        if (format.extensions.contains(id)) {
            byExtension += format;
        }
    }
    if (byExtension.size() == 1) {
        return byExtension.first();
    }
    return failure("unknown-plugin", id,
                   can == &PluginInfo::reads ? Tr::tr("Books cannot be imported from this format.")
                                             : Tr::tr("Books cannot be exported in this format."),
                   Tr::tr("Give one of: %1.").arg(able.join(", ")));
}

Result<PluginInfo> detectFormat(const Registry& registry, const BookSource& file)
{
    std::optional<PluginInfo> best;
    auto bestMatch = BookFormat::Match::No;
    QStringList names;
    for (const PluginInfo& info : registry.plugins(PluginKind::Format)) {
        const auto format = info.reads ? loadPlugin<BookFormat>(info).value_or(nullptr) : nullptr;
        if (!format) {
            continue;
        }
        names += info.name;
        if (const auto match = format->recognise(file); match > bestMatch) {
            bestMatch = match;
            best = info;
        }
    }
    if (best) {
        return *best;
    }
    if (!file.text && file.text.error().code == "empty-file") {
        return failure(file.text);
    }
    return failure("wrong-kind", file.path, Tr::tr("This is not a book in any format that can be imported."),
                   Tr::tr("Save the book in one of these: %1.").arg(names.join(", ")));
}

} // namespace

Result<ImportedBooks> readBookFile(const Registry& registry, const ReadRequest& request, Progress& progress)
{
    const auto source = readSourceFileOrFolder(request.path, limits::bookBytes);
    if (!source) {
        return failure(source);
    }
    const auto decoded = decodeTextAs(*source, request.encoding);
    if (!decoded && decoded.error().code == "bad-setting") {
        return failure(decoded);
    }
    const BookSource file(*source, decoded.map([](const DecodedText& read) { return read.text; }));
    const auto info = request.format.isEmpty() ? detectFormat(registry, file)
                                               : findFormat(registry, request.format, &PluginInfo::reads);
    if (!info) {
        return failure(info);
    }
    const auto settings = resolveSettings(info->settings, request.settings);
    if (!settings) {
        return failure(settings);
    }
    auto imported = loadPlugin<BookFormat>(*info).and_then(
        [&](const BookFormat* format) { return format->read(file, *settings, progress); });
    if (!imported) {
        return imported;
    }
    imported->doubts += decoded ? decoded->doubts : Diagnostics();
    for (Book& book : imported->books) {
        if (book.passages.size() > limits::passages) {
            return tooManyPassages(request.path);
        }
        if (book.name.isEmpty()) {
            book.name = isFolder(file) ? QDir(QDir(file.path).absolutePath()).dirName()
                                       : QFileInfo(file.path).completeBaseName();
        }
    }
    return imported;
}

Result<Outcome> addBooks(const Project& project, ImportedBooks imported, const QString& name)
{
    QStringList taken = namesOf(project.books);
    if (taken.contains(name)) {
        return failure("name-taken", name, Tr::tr("The project already has a book of this name."),
                       Tr::tr("Choose another name."));
    }
    Outcome outcome{.warnings = imported.doubts};
    if (imported.draft) {
        outcome.warnings += imported.draft->doubts();
    }
    QStringList summaries;
    for (Book& book : imported.books) {
        const QString wanted = name.isEmpty() ? book.name : name;
        book.id = newId<BookId>();
        book.name = unusedName(wanted, taken);
        taken += book.name;
        if (book.name != wanted) {
            outcome.warnings +=
                warning("name-taken", wanted,
                        Tr::tr("The project already has a book of this name, so the new one is “%1”.")
                            .arg(book.name));
        }
        placeUnplaced(book);
        summaries += Tr::tr("Imported “%1”: %2.").arg(book.name, describeSize(book));
    }
    outcome.summary = summaries.join('\n');
    outcome.edit = {Tr::tr("Import book"), {Exchange<Book>{{}, imported.books}}};
    return outcome;
}

Result<ExportedBook> exportBook(const Registry& registry, const Book& book, const QString& format,
                                const Settings& settings, const Project& project)
{
    const auto info = findFormat(registry, format, &PluginInfo::writes);
    if (!info) {
        return failure(info);
    }
    Settings given = settings;
    if (std::ranges::count(info->settings, "seed", &SettingSpec::key) == 0) {
        given.remove("seed");
    }
    auto resolved = resolveSettings(info->settings, given);
    const auto remarks =
        resolved.and_then([&](Settings& all) { return addPortableModel(all, project, registry, book); });
    if (!remarks) {
        return failure(remarks);
    }
    return loadPlugin<BookFormat>(*info)
        .and_then([&](const BookFormat* writer) { return writer->write(book, *resolved); })
        .map([&](const ExportedBook& written) {
            return ExportedBook{written.bytes, written.losses + *remarks};
        });
}

} // namespace plotloom
