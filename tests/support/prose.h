#pragma once

#include "model/extension/book_format.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

/// Imports from a file whose name gives no hint of its format.
Result<ImportedBooks> importProse(const QByteArray& bytes, const Settings& settings = {});

/// The book, of an import that the test relies on.
Book proseBook(const QByteArray& bytes, const Settings& settings = {});

/// The passages' names in order, and their links, each separated by spaces.
QString passageList(const Book& book);
QString linkList(const Book& book);

QStringList labelsOf(const Passage& passage);

/// A story of sections 1 to `size` with a known graph, for setting in any layout.
struct Tale {
    Tale(int size, Random& random);

    /// A section's one paragraph, with "%1" in `phrase` for each number.
    QString paragraph(int section, const QString& phrase = "turn to %1") const;
    /// Each section under its `heading`, wrapped at a width.
    QStringList lines(const QString& heading = "%1", const QString& phrase = "turn to %1",
                      int width = 60) const;
    /// As linkList() gives them.
    QString links() const;

    QStringList narratives;
    QList<QList<int>> targets;
};

} // namespace plotloom::test
