#pragma once

#include "model/extension/book_format.h"
#include "model/extension/registry.h"

namespace plotloom {

/// How a set that was found compares with the one that was expected.
struct Agreement {
    qsizetype found = 0;
    qsizetype expected = 0;
    qsizetype right = 0;

    double precision() const { return found == 0 ? double(expected == 0) : double(right) / double(found); }
    double recall() const { return expected == 0 ? double(found == 0) : double(right) / double(expected); }
    double f1() const { return found + expected == 0 ? 1 : 2.0 * double(right) / double(found + expected); }
};

/// A book, and what an import of it should give.
struct ScoredFile {
    QString name;
    QString path;
    QString linksPath;      ///< Lines of from, a tab, and to.
    qsizetype passages = 0; ///< How many there are, if that is known.
};

struct ImportScore {
    QString name;
    Agreement passages;
    Agreement links;
    QStringList missed; ///< Links, as "from → to".
    QStringList extra;
    qsizetype doubts = 0;
    /// The book has none of the expected names, so that by names alone it scores 0.
    bool isMatchedByStructure = false;
    std::optional<Diagnostic> error; ///< A book that cannot be imported has found nothing.
};

struct ScoredFiles {
    QList<ScoredFile> files;
    Diagnostics absent; ///< Books of an index that are not at hand.
};

/// The books that a folder's index.tsv lists, or else each BOOK with a BOOK.tsv beside it. A book that the
/// index only names is sought at `sources`/repository/path.
Result<ScoredFiles> findScoredFiles(const QString& folder, const QString& sources);

/// Imports the book and compares names. Only links between passages that exist count, each pair once.
/// Passages that no expected link names are right as far as the expected number leaves room for them.
/// A book with none of the expected names counts as right only if its whole graph is the expected one.
Result<ImportScore> scoreImport(const Registry& registry, const ScoredFile& file, Progress& progress);

} // namespace plotloom
