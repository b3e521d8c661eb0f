#pragma once

#include "model/core/progress.h"
#include "model/core/settings.h"
#include "model/core/source_file.h"
#include "model/prose/draft.h"

#include <QtPlugin>

namespace plotloom {

/// A file or folder to import. The host decodes it once, for all the formats that look at it.
struct BookSource : SourceFile {
    explicit BookSource(SourceFile file) : SourceFile(std::move(file)), text(decodeText(*this)) {}
    BookSource(SourceFile file, Result<QString> decoded)
        : SourceFile(std::move(file)), text(std::move(decoded))
    {
    }

    Result<QString> text; ///< A failure for a folder, and for a file that is not text.
};

struct ImportedBooks {
    /// With choices resolved. The host gives each an id, a name if it has none, and missing positions.
    QList<Book> books;
    Diagnostics doubts; ///< Other than the draft's.
    /// For a format whose one book is recognised rather than stated: what it was built from, for review.
    std::optional<Draft> draft;
};

struct ExportedBook {
    QByteArray bytes;
    Diagnostics losses; ///< What the format could not express.
};

/// A file format for books. Its metadata says whether it `reads` and `writes`; the host calls only those
/// functions. All are called from any thread.
class BookFormat {
public:
    enum class Match { No, Perhaps, Likely, Certain };

    virtual ~BookFormat() = default;

    /// Judges by content, and quickly. The best match reads the file.
    virtual Match recognise(const BookSource& /*file*/) const { return Match::No; }

    virtual Result<ImportedBooks> read(const BookSource& file, const Settings& /*settings*/,
                                       Progress& /*progress*/) const
    {
        return failure("unsupported", file.path, Tr::tr("This format cannot be imported."));
    }

    virtual Result<ExportedBook> write(const Book& book, const Settings& /*settings*/) const
    {
        return failure("unsupported", book.name, Tr::tr("This format cannot be exported."));
    }
};

} // namespace plotloom

#define PLOTLOOM_BOOK_FORMAT_IID "org.plotloom.BookFormat/1"
Q_DECLARE_INTERFACE(plotloom::BookFormat, PLOTLOOM_BOOK_FORMAT_IID)
