#include "model/drama/ratings_table.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

using namespace rating_field;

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

/// The paper writes a prefix as "B (1, 2)".
QStringList namesInPrefix(const QString& text, const QHash<QString, PassageId>& passages)
{
    static const QRegularExpression listed(R"(^\w*+ ?[({]([^>(){}]++)[)}]$)");
    const QStringList names = splitPrefix(text);
    const QString list =
        names.size() > 1 || passages.contains(names[0]) ? QString() : listed.match(text).captured(1);
    return list.isEmpty() ? names : splitPrefix(QString(list).replace(',', '>'));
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

RatingsTable::RatingsTable(const RatingsLayout& layout, const QList<Book>& books)
    : m_reader(layout.reader), m_matrix(layout.matrix), m_namesPrefixes(layout.namesPrefixes), m_books(books),
      m_layoutNotes(layout.notes)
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

Result<RatingsTable> RatingsTable::open(const StreamedFile& file, const QList<Book>& books, Content content,
                                        Progress& progress, const TableOptions& options)
{
    const auto layout = openRatings(file, books, content, options, progress);
    if (layout && layout->reader.has(PrefixText) && !layout->reader.has(ItemName) && books.isEmpty()) {
        return failure("no-book", file.path(),
                       Tr::tr("These rows are about a book, and the project has none."),
                       Tr::tr("Import the book first."));
    }
    return layout.and_then([&](const RatingsLayout& opened) {
        return checkMatrixSize(opened, file, progress).map([&] { return RatingsTable(opened, books); });
    });
}

qsizetype RatingsTable::bookNamed(const QString& name)
{
    if (name.isEmpty() && m_books.size() == 1) {
        return 0;
    }
    QStringList names;
    for (const Book& book : std::as_const(m_books)) {
        names += book.name;
    }
    const qsizetype book = findIgnoringCase(names, name);
    if (book < 0 && !m_books.isEmpty() && !m_reader.has(BookName)) {
        m_reader.fail(
            failure(
                "no-book", m_reader.place(),
                Tr::tr("The project has several books, and the table does not say which one it is about."),
                Tr::tr("Add a column “book” that names one of: %1.").arg(listSome(names)))
                .value());
    }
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

RatingsTable::Mention RatingsTable::readMention()
{
    if (QString text = m_reader.text(PrefixText); !text.isEmpty()) {
        return {m_reader.text(BookName), std::move(text), true};
    }
    return {m_reader.text(BookName), m_reader.requiredText(m_reader.has(ItemName) ? ItemName : PrefixText),
            m_namesPrefixes};
}

Prefix RatingsTable::prefixOf(const Mention& mention)
{
    if (!mention.isPrefix) {
        return {{.plainItem = mention.text}};
    }
    const qsizetype index = bookNamed(mention.book);
    if (index < 0) {
        return {};
    }
    const Book& book = m_books.at(index);
    Prefix prefix;
    for (const QString& name : namesInPrefix(mention.text, m_passageIds.at(index))) {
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

int RatingsTable::itemOf(const Mention& mention, RatingSet& ratings)
{
    if (const auto known = m_items.constFind(mention); known != m_items.constEnd()) {
        return *known;
    }
    const Prefix prefix = prefixOf(mention);
    return m_reader.isRejected() ? noIndex : *m_items.insert(mention, ratings.items.add(prefix));
}

void RatingsTable::readListRow(RatingSet& ratings)
{
    if (m_reader.isMissing(Value)) {
        m_reader.skip();
        return;
    }
    const QString player = m_reader.requiredText(Player);
    const bool isSimulated = m_reader.flag(Simulated);
    const double value = m_reader.number(Value);
    const int item = itemOf(readMention(), ratings);
    if (!m_reader.isRejected()) {
        ratings.rows += Rating{ratings.players.add(player, isSimulated), item, value};
    }
}

void RatingsTable::readMatrixRow(RatingSet& ratings)
{
    const bool isPlayersRow = m_reader.has(Player);
    QList<std::pair<QString, double>> cells;
    for (const int column : std::as_const(m_matrix)) {
        if (m_reader.position(column) >= m_reader.rowLength()) {
            break;
        }
        if (!m_reader.isMissing(column)) {
            cells.emplaceBack(m_reader.header()[m_reader.position(column)], m_reader.number(column));
        }
    }
    if (cells.isEmpty()) {
        m_reader.skip();
        return;
    }
    const QString player = isPlayersRow ? m_reader.requiredText(Player) : QString();
    const bool isSimulated = m_reader.flag(Simulated);
    QList<int> items;
    for (const auto& [heading, value] : std::as_const(cells)) {
        items +=
            itemOf(isPlayersRow ? Mention{m_reader.text(BookName), heading, m_namesPrefixes} : readMention(),
                   ratings);
    }
    for (qsizetype i = 0; i < cells.size() && !m_reader.isRejected(); ++i) {
        ratings.rows += Rating{ratings.players.add(isPlayersRow ? player : cells[i].first, isSimulated),
                               items[i], cells[i].second};
    }
    if (ratings.rows.size() > mostTableRows) {
        m_reader.fail(tooManyRatings(m_reader.place()).value());
    }
}

Result<RatingSet> RatingsTable::readRatings(Progress& progress)
{
    RatingSet ratings;
    const bool isList =
        m_reader.has(Player) && m_matrix.isEmpty() && (m_reader.has(PrefixText) || m_reader.has(ItemName));
    const auto readRow = [&] {
        if (!m_reader.skipIfSummary(
                m_reader.has(Player) ? Player : (m_reader.has(PrefixText) ? PrefixText : ItemName))) {
            isList ? readListRow(ratings) : readMatrixRow(ratings);
        }
    };
    return m_reader.forEachRow(progress, readRow).map([&] { return ratings; });
}

Result<QList<RatingsTable::Query>> RatingsTable::readQueries(Progress& progress)
{
    QList<Query> queries;
    const auto read = m_reader.forEachRow(progress, [&] {
        queries += Query{m_reader.requiredText(Player), prefixOf(readMention()), m_reader.cells()};
    });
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
