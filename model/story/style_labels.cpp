#include "model/story/style_labels.h"

#include "model/core/table_reader.h"

namespace plotloom {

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

Result<QList<Book>> withStyleLabels(QList<Book> books, const SourceFile& file)
{
    enum { BookName, PassageName, FirstStyle };
    QList<Column> columns{{{"book"}}, {{"passage"}}};
    for (const QString& style : playStyles()) {
        columns += Column{{style}};
    }
    auto table = TableReader::open(file, columns);
    if (!table) {
        return failure(table);
    }
    QHash<std::pair<QString, QString>, Passage*> passages;
    for (Book& book : books) {
        for (Passage& passage : book.passages) {
            passages.insert({book.name, passage.name}, &passage);
        }
    }
    Progress progress;
    const auto read = table->forEachRow(progress, [&] {
        Passage* passage = passages.value({table->text(BookName), table->text(PassageName)});
        if (!passage) {
            table->reject(
                Tr::tr("“%1” has no passage “%2”").arg(table->text(BookName), table->text(PassageName)));
            return;
        }
        for (int style = 0; style < playStyles().size(); ++style) {
            passage->styles[playStyles()[style]] = table->number(FirstStyle + style);
        }
    });
    return read.map([&] { return books; });
}

} // namespace plotloom
