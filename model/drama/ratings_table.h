#pragma once

#include "model/drama/ratings.h"
#include "model/drama/ratings_layout.h"

namespace plotloom {

/// Passage names joined by ">", with "\" as the escape.
QString joinPrefix(const QStringList& names);
QStringList splitPrefix(const QString& text);

/// A table of ratings. Queries are the same without the rating, and known types have `type` for `player`.
class RatingsTable {
public:
    using Content = RatingsContent;

    static Result<RatingsTable> open(const StreamedFile& file, const QList<Book>& books, Content content,
                                     Progress& progress, const TableOptions& options = {});

    Result<RatingSet> readRatings(Progress& progress);

    struct Query {
        QString player;
        Prefix prefix;
        QStringList cells;
    };
    Result<QList<Query>> readQueries(Progress& progress);

    const QStringList& header() const { return m_reader.header(); }
    Diagnostics warnings() const { return m_reader.warnings() + m_layoutNotes + m_strayPrefix; }

private:
    /// A prefix or a plain item as the table spells it.
    struct Mention {
        QString book;
        QString text;
        bool isPrefix = false;

        bool operator==(const Mention&) const = default;
        friend size_t qHash(const Mention& mention, size_t seed = 0) { return qHash(mention.text, seed); }
    };

    RatingsTable(const RatingsLayout& layout, const QList<Book>& books);

    void readListRow(RatingSet& ratings);
    void readMatrixRow(RatingSet& ratings);
    Mention readMention();
    /// Empty if the row is rejected.
    Prefix prefixOf(const Mention& mention);
    /// Adds nothing if the row is rejected.
    int itemOf(const Mention& mention, RatingSet& ratings);
    qsizetype bookNamed(const QString& name);
    void checkStep(const Book& book, const Prefix& prefix, PassageId next);

    TableReader m_reader;
    QList<int> m_matrix;
    bool m_namesPrefixes;
    QHash<Mention, int> m_items;
    QList<Book> m_books;
    QList<QHash<QString, PassageId>> m_passageIds;
    Diagnostics m_layoutNotes;
    Diagnostics m_strayPrefix; ///< The first only.
};

QString ratingsToCsv(const RatingSet& ratings, const QList<Book>& books);

} // namespace plotloom
