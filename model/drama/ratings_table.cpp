#include "model/drama/ratings_table.h"

namespace plotloom {
namespace {

enum Field { Player, BookName, PrefixText, ItemName, Simulated, Value };

/// The place of the only name that differs from the wanted one in letter case and spacing at most, or -1.
qsizetype findIgnoringCase(const QStringList& names, const QString& wanted)
{
    if (const qsizetype exact = names.indexOf(wanted); exact >= 0) {
        return exact;
    }
    const auto matches = [&](const QString& name) {
        return name.simplified().compare(wanted.simplified(), Qt::CaseInsensitive) == 0;
    };
    return std::ranges::count_if(names, matches) == 1 ? std::ranges::find_if(names, matches) - names.begin()
                                                      : -1;
}

} // namespace

QString joinPrefix(const QStringList& names)
{
    QStringList escaped;
    for (QString name : names) {
        escaped += name.replace('\\', "\\\\").replace('>', "\\>");
    }
    return escaped.join('>');
}

QStringList splitPrefix(const QString& text)
{
    QStringList names(1);
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == '>') {
            names += QString();
        } else {
            names.last() += text[i] == '\\' && i + 1 < text.size() ? text[++i] : text[i];
        }
    }
    for (QString& name : names) {
        name = name.trimmed();
    }
    return names;
}

RatingsTable::RatingsTable(TableReader reader, const QList<Book>& books)
    : m_reader(std::move(reader)), m_books(books)
{
    for (const Book& book : books) {
        // Exported ratings may name deleted passages. A living namesake comes first.
        QHash<QString, PassageId>& ids = m_passageIds.emplace_back();
        for (const auto& [id, name] : book.deleted.asKeyValueRange()) {
            ids.insert(name, id);
        }
        ids.insert(book.idsByName());
    }
}

Result<RatingsTable> RatingsTable::open(const SourceFile& file, const QList<Book>& books, Content content)
{
    QList<Column> columns{content == Content::Types ? Column{{"type", "player"}} : playerColumn(),
                          {{"book"}, Column::Optional},
                          {{"prefix"}, Column::Optional},
                          {{"item", "item id", "movie id"}, Column::Optional},
                          simulatedColumn()};
    if (content != Content::Queries) {
        columns += Column{{"rating", "score"}};
    }
    auto reader = TableReader::open(file, columns);
    if (!reader) {
        return failure(reader);
    }
    if (!reader->has(PrefixText) && !reader->has(ItemName)) {
        return failure("missing-column", file.path,
                       Tr::tr("The table does not say what was rated. Its columns are: %1")
                           .arg(listSome(reader->header())),
                       Tr::tr("Add the columns book and prefix for stories, or item for anything else."));
    }
    if (!reader->has(ItemName) && books.isEmpty()) {
        return failure("no-book", file.path, Tr::tr("These rows are about a book, and the project has none."),
                       Tr::tr("Import the book first."));
    }
    return RatingsTable(std::move(*reader), books);
}

qsizetype RatingsTable::readBook()
{
    const QString name = m_reader.text(BookName);
    if (name.isEmpty() && m_books.size() == 1) {
        return 0;
    }
    QStringList names;
    for (const Book& book : std::as_const(m_books)) {
        names += book.name;
    }
    const qsizetype book = findIgnoringCase(names, name);
    if (book < 0) {
        m_reader.reject(
            Tr::tr("the project has no book “%1”; it has: %2").arg(excerpt(name), listSome(names)));
    }
    return book;
}

/// Only a warning, since the book may have been rewired after it was rated.
void RatingsTable::checkStep(const Book& book, const Prefix& prefix, PassageId next)
{
    const Passage* from = prefix.isEmpty() ? nullptr : book.find(prefix.last().passage);
    const bool isLinked = from ? std::ranges::count(from->choices, next, &Choice::to) > 0
                               : prefix.isEmpty() && book.starts.contains(next);
    if (!isLinked && m_strayPrefix.isEmpty()) {
        m_strayPrefix +=
            warning("stray-prefix", m_reader.place(),
                    Tr::tr("No story of “%1” comes to “%2” this way.").arg(book.name, book.nameOf(next)),
                    Tr::tr("Such rows were kept. A prefix should name every passage from the start on."));
    }
}

Prefix RatingsTable::readPrefix()
{
    const QString text = m_reader.text(PrefixText);
    if (text.isEmpty()) {
        return {{.plainItem = m_reader.requiredText(m_reader.has(ItemName) ? ItemName : PrefixText)}};
    }
    const qsizetype index = readBook();
    if (index < 0) {
        return {};
    }
    const Book& book = m_books.at(index);
    Prefix prefix;
    for (const QString& name : splitPrefix(text)) {
        const PassageId passage = m_passageIds.at(index).value(name);
        if (!passage) {
            m_reader.reject(Tr::tr("“%1” has no passage “%2”").arg(book.name, excerpt(name)));
            return {};
        }
        checkStep(book, prefix, passage);
        prefix += PlotPoint{book.id, passage};
    }
    return prefix;
}

Result<RatingSet> RatingsTable::readRatings(Progress& progress)
{
    RatingSet ratings;
    const auto read = m_reader.forEachRow(progress, [&] {
        if (m_reader.isMissing(Value)) {
            m_reader.skip();
            return;
        }
        ratings.rows += Rating{ratings.players.add(m_reader.requiredText(Player), m_reader.flag(Simulated)),
                               ratings.items.add(readPrefix()), m_reader.number(Value)};
    });
    return read.map([&] { return ratings; });
}

Result<QList<RatingsTable::Query>> RatingsTable::readQueries(Progress& progress)
{
    QList<Query> queries;
    const auto read = m_reader.forEachRow(
        progress, [&] { queries += Query{m_reader.requiredText(Player), readPrefix(), m_reader.cells()}; });
    return read.map([&] { return queries; });
}

QString ratingsToCsv(const RatingSet& ratings, const QList<Book>& books)
{
    const auto isPlain = [](const PlotPoint& point) { return !point.book; };
    const bool hasItems = std::ranges::any_of(ratings.items.points(), isPlain);
    const bool hasPrefixes = !hasItems || !std::ranges::all_of(ratings.items.points(), isPlain);
    const auto line = [&](const QString& player, const QString& book, const QString& prefix,
                          const QString& item, const QString& value, const QString& simulated) {
        QStringList cells{player};
        cells += hasPrefixes ? QStringList{book, prefix} : QStringList();
        cells += hasItems ? QStringList{item, value} : QStringList{value};
        cells += ratings.players.simulated.isEmpty() ? QStringList() : QStringList{simulated};
        return csvLine(cells);
    };

    QString csv = line("player", "book", "prefix", "item", "rating", "simulated");
    const Book noBook;
    for (const Rating& row : ratings.rows) {
        const Prefix prefix = ratings.items.prefixOf(row.item);
        const auto found = std::ranges::find(books, prefix.first().book, &Book::id);
        const Book& book = found == books.end() ? noBook : *found;
        QStringList names;
        for (const PlotPoint& point : prefix) {
            names += book.nameOf(point.passage);
        }
        const QString& player = ratings.players.names[row.player];
        csv += line(player, book.name, joinPrefix(names), prefix.first().plainItem, csvNumber(row.value),
                    ratings.players.simulated.contains(player) ? "yes" : "no");
    }
    return csv;
}

} // namespace plotloom
