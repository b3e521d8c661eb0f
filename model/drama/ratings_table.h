#pragma once

#include "model/core/table_reader.h"
#include "model/drama/ratings.h"
#include "model/story/book.h"

namespace plotloom {

/// Passage names joined by ">", with "\" as the escape.
QString joinPrefix(const QStringList& names);
QStringList splitPrefix(const QString& text);

/// A table of ratings, or of queries, which are the same without the rating.
class RatingsTable {
public:
    enum class Content { Ratings, Queries };

    static Result<RatingsTable> open(const SourceFile& file, const QList<Book>& books, Content content);

    Result<RatingSet> readRatings(Progress& progress);

    struct Query {
        QString player;
        Prefix prefix;
        QStringList cells;
    };
    Result<QList<Query>> readQueries(Progress& progress);

    const TableReader& reader() const { return m_reader; }

private:
    RatingsTable(TableReader reader, const QList<Book>& books);

    /// Empty if the row is rejected.
    Prefix readPrefix();
    qsizetype readBook();

    TableReader m_reader;
    QList<Book> m_books;
    QList<QHash<QString, PassageId>> m_passageIds;
};

QString ratingsToCsv(const RatingSet& ratings, const QList<Book>& books);

} // namespace plotloom
