#pragma once

#include "model/extension/book_format.h"
#include "model/prose/manuscript_writer.h"
#include "plugins/support/package/package.h"

#include <functional>

namespace plotloom {

/// One file of a book, with the means to name the places in it and those that it links to.
struct Page {
    QString path; ///< For messages.
    QString name; ///< Within its package. Empty for a book that is one file.
    QString text;

    QString anchorId(const QString& fragment) const { return name + '#' + fragment; }
    /// The id of the anchor that an address leads to. Empty for an address outside the book, or a picture's.
    QString targetOf(const QString& address) const;
};

using PageReader = std::function<Result<void>(ManuscriptWriter&, const Page&)>;

/// The path in a package that a relative address, with its percent escapes, names from the file `from`.
QString resolvePath(const QString& from, const QString& address);

/// A blank file gives a page without text.
Result<Page> readPage(Package& package, const QString& name);

/// Fails for pages that are past a limit together, before any time goes into converting one.
Result<QList<Page>> readBookPages(Package& package, const QStringList& names, Progress& progress);

/// The names of the files that have one of the extensions.
QStringList filesOfType(const Package& package, const QStringList& extensions);

/// Reads one file, or else every file of a folder or zip that has one of the extensions.
Result<Manuscript> readPages(const BookSource& source, const QStringList& extensions,
                             const PageReader& reader, Progress& progress);

inline const QStringList markdownExtensions{"md", "markdown"};
inline const QStringList htmlExtensions{"html", "htm", "xhtml"};

} // namespace plotloom
