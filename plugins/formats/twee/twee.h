#pragma once

#include "model/extension/book_format.h"

namespace plotloom::twee {

/// In a book's metadata: the JSON of StoryData and of headers as the file spelled it, by passage name,
/// wherever the writer would spell it differently. It is written back for as long as it says the same.
inline const QString verbatimKey = "twee-verbatim";

/// How the writer spells a header's metadata and StoryData.
QString headerJson(const QJsonObject& metadata);
QString storyDataJson(const QJsonObject& metadata);

BookFormat::Match recognise(const QString& text);

struct File {
    QString path;
    QString text;
};

/// Makes one story of the files, which `path` names as a whole. Follows the Twee 3 specification: bad
/// metadata and repeated names are doubts, not errors.
Result<ImportedBooks> read(const QList<File>& files, const QString& path, Progress& progress);

ExportedBook write(const Book& book);

} // namespace plotloom::twee
