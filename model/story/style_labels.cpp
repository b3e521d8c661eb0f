#include "model/story/style_labels.h"

#include "model/core/table_reader.h"

namespace plotloom {
namespace {

enum Field { BookName, PassageName, FirstStyle };

Result<TableReader> openLabels(const StreamedFile& file, Column::Need book, const TableOptions& options,
                               Progress& progress)
{
    QList<Column> columns{{{"book", "book name", "book title"}, book},
                          {{"passage", "passage name", "plot point"}}};
    for (const QString& style : playStyles()) {
        columns += Column{{style}, Column::Optional};
    }
    return TableReader::open(file, {columns}, options, progress)
        .and_then([&](const TableReader& table) -> Result<TableReader> {
            for (int column = FirstStyle; column < columns.size(); ++column) {
                if (table.has(column)) {
                    return table;
                }
            }
            return failure(
                "missing-column", file.path(),
                Tr::tr("The table names no play style. Its columns are: %1").arg(listSome(table.header())),
                Tr::tr("Add a column for each of these that you use: %1.").arg(playStyles().join(", ")));
        });
}

StyleLabel readLabel(TableReader& table)
{
    StyleLabel label;
    for (int column = FirstStyle; const QString& style : playStyles()) {
        label[style] = table.isMissing(column) ? 0 : table.number(column);
        if (label[style] < 0) {
            table.reject(Tr::tr("the weight of %1 is below 0").arg(style));
        }
        ++column;
    }
    return label;
}

/// A misspelt style would quietly count as zero.
Diagnostics unreadColumns(const TableReader& table, const QString& path)
{
    bool lacksStyle = false;
    for (int column = FirstStyle; column < FirstStyle + playStyles().size(); ++column) {
        lacksStyle = lacksStyle || !table.has(column);
    }
    QStringList unread;
    for (const int position : table.unreadPositions()) {
        if (!table.header()[position].isEmpty() && holdsNumbers(table.firstRows(), position)) {
            unread += table.header()[position];
        }
    }
    if (unread.isEmpty() || !lacksStyle) {
        return {};
    }
    return {warning("unknown-styles", path,
                    Tr::tr("These columns name no play style, and were not read: %1.").arg(listSome(unread)),
                    Tr::tr("The styles are: %1.").arg(playStyles().join(", ")))};
}

} // namespace

const QStringList& playStyles()
{
    static const QStringList keys{"fighter", "power_gamer", "tactician", "storyteller", "method_actor"};
    return keys;
}

QString playStyleName(const QString& key)
{
    const QStringList names{Tr::tr("Fighter"), Tr::tr("Power gamer"), Tr::tr("Tactician"),
                            Tr::tr("Storyteller"), Tr::tr("Method actor")};
    return names.value(playStyles().indexOf(key), key);
}

QStringList stylesIn(const QList<Book>& books)
{
    QSet<QString> used;
    for (const Book& book : books) {
        for (const Passage& passage : book.passages) {
            for (const auto& [style, weight] : passage.styles.asKeyValueRange()) {
                if (weight > 0) {
                    used += style;
                }
            }
        }
    }
    QStringList styles = used.values();
    std::ranges::sort(styles, {}, [](const QString& style) {
        return std::pair(std::ranges::find(playStyles(), style) - playStyles().begin(), style);
    });
    return styles;
}

QList<Book> labelledBooks(QList<Book> books)
{
    books.removeIf([](const Book& book) { return stylesIn({book}).isEmpty(); });
    return books;
}

Result<Labelling> withStyleLabels(QList<Book> books, const StreamedFile& file, Progress& progress,
                                  const TableOptions& options)
{
    auto table = openLabels(file, books.size() == 1 ? Column::Optional : Column::Required, options, progress);
    if (!table) {
        return failure(table);
    }
    QHash<std::pair<QString, QString>, Passage*> passages;
    for (Book& book : books) {
        for (Passage& passage : book.passages) {
            passages.insert({book.name, passage.name}, &passage);
        }
    }
    QSet<const Passage*> labelled;
    const auto read = table->forEachRow(progress, [&] {
        const bool isImplied = books.size() == 1 && table->text(BookName).isEmpty();
        const QString book = isImplied ? books.constFirst().name : table->text(BookName);
        const QString name = table->text(PassageName);
        Passage* passage = passages.value({book, name});
        if (!passage) {
            table->reject(std::ranges::count(std::as_const(books), book, &Book::name) == 0
                              ? Tr::tr("the project has no book “%1”").arg(excerpt(book))
                              : Tr::tr("“%1” has no passage “%2”").arg(book, excerpt(name)));
            return;
        }
        const StyleLabel label = readLabel(*table);
        if (labelled.contains(passage) && label != passage->styles) {
            table->reject(Tr::tr("an earlier row gives “%1” another label").arg(excerpt(name)));
        }
        if (!table->isRejected()) {
            passage->styles = label;
            labelled += passage;
        }
    });
    return read.map([&] {
        return Labelling{books, int(labelled.size()), table->warnings() + unreadColumns(*table, file.path())};
    });
}

} // namespace plotloom
