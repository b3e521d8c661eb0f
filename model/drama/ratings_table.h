#pragma once

#include "model/core/table_reader.h"
#include "model/drama/ratings.h"
#include "model/story/book.h"

namespace plotloom {

/// Passage names joined by ">", with "\" as the escape.
QString joinPrefix(const QStringList& names);
QStringList splitPrefix(const QString& text);

/// A table of ratings. Queries are the same without the rating, and known types have `type` for `player`.
class RatingsTable {
public:
    enum class Content { Ratings, Queries, Types };

    static Result<RatingsTable> open(const SourceFile& file, const QList<Book>& books, Content content);

    Result<RatingSet> readRatings(Progress& progress);

    struct Query {
        QString player;
        Prefix prefix;
        QStringList cells;
    };
    Result<QList<Query>> readQueries(Progress& progress);

    const QStringList& header() const { return m_reader.header(); }
    Diagnostics warnings() const { return m_reader.warnings() + m_strayPrefix; }

private:
    RatingsTable(TableReader reader, const QList<Book>& books);

    /// Empty if the row is rejected.
    Prefix readPrefix();
    qsizetype readBook();
    void checkStep(const Book& book, const Prefix& prefix, PassageId next);

    TableReader m_reader;
    QList<Book> m_books;
    QList<QHash<QString, PassageId>> m_passageIds;
    Diagnostics m_strayPrefix; ///< The first only.
};

QString ratingsToCsv(const RatingSet& ratings, const QList<Book>& books);

} // namespace plotloom
