#pragma once

#include "model/extension/registry.h"
#include "model/project/edit.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace plotloom::test {

/// The plugins of this build.
const Registry& registry();

/// A folder that is removed with its object.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QStringList fileNames() const;

private:
    QTemporaryDir m_folder;
};

QByteArray contentsOfFile(const QString& path);

/// Stores all of the edit or none of it, as a program would that takes no notice of others.
Result<void> writeEdit(const QString& path, const Edit& edit);

/// A book from lines such as "a > b c", meaning that passage a links to b and c. It starts at the first.
/// Passages that only appear as targets are endings, unless their name starts with "missing".
Book sketchBook(const QStringList& lines, const QString& name = "Sketch");

/// Passages "0" to "size - 1" with random links, starting at "0". The last is an ending.
Book randomBook(int size, double linkChance, bool withLoops, Random& random);

/// Every link whose target exists, as "from>to", sorted and each once.
QStringList linksOf(const Book& book);

const Passage& passageNamed(const Book& book, const QString& name);

/// Every path from a start to an ending that meets no passage more than `visits` times, by brute force.
QList<QList<PassageId>> allStories(const Book& book, int visits = 1);

/// A project as the first program of that format saved it. Copy it before opening it.
QString frozenProjectFile(int format);

/// Built once for each run.
const Project& exampleProject();

} // namespace plotloom::test
