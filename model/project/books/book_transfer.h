#pragma once

#include "model/extension/book_format.h"
#include "model/extension/registry.h"
#include "model/project/edit.h"

namespace plotloom {

struct ReadRequest {
    QString path;
    QString format; ///< Empty to go by the file's content.
    Settings settings;
    QString encoding; ///< Of a single file of text. Empty to guess it.
};

/// The first half of an import. Every book that it gives has a name.
Result<ImportedBooks> readBookFile(const Registry& registry, const ReadRequest& request, Progress& progress);

/// The second half: lays the books out and adds them, never in place of another. A name, if given, replaces
/// the book's own.
Result<Outcome> addBooks(const Project& project, ImportedBooks imported, const QString& name = {});

/// The format is a plugin's id or one of its extensions. Formats that leave nothing to chance ignore a
/// "seed". A format that is personalised takes its story model from the project.
Result<ExportedBook> exportBook(const Registry& registry, const Book& book, const QString& format,
                                const Settings& settings = {}, const Project& project = {});

} // namespace plotloom
