#include "tests/support/story_library.h"

#include "model/project/books/book_transfer.h"
#include "model/project/data/data_import.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace plotloom::test {

Project storyLibrary(const QString& folder)
{
    Project project;
    Progress progress;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.twee"}, QDir::Files, QDir::Name)) {
        must(addBooks(project, must(readBookFile(registry(), {file.filePath()}, progress))))
            .edit.applyTo(project);
    }
    must(importStyleLabels(project, folder + "/labels.csv", progress)).edit.applyTo(project);
    must(importRatings(project, folder + "/ratings.csv", progress)).edit.applyTo(project);
    return project;
}

} // namespace plotloom::test
