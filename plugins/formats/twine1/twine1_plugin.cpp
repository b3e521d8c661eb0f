#include "model/extension/book_format.h"
#include "model/story/passage_limit.h"
#include "plugins/support/markup/entities.h"
#include "plugins/support/markup/tag_scanner.h"
#include "plugins/support/twine/entry_count.h"
#include "plugins/support/twine/story_builder.h"

#include <QRegularExpression>

namespace plotloom {
namespace {

QString unescape(const QString& content)
{
    // A backslash is only ever written as \s, so none of these can stand for a plain one until the last.
    return decodeEntities(content).replace("\\n", "\n").replace("\\t", "\t").replace("\\s", "\\");
}

QString rot13(QString text)
{
    for (QChar& c : text) {
        const int code = c.unicode();
        const int first = code >= 'a' ? 'a' : 'A';
        if (code >= first && code < first + 26) {
            c = QChar(first + (code - first + 13) % 26);
        }
    }
    return text;
}

twine::Entry toEntry(Tag tag, const QString& content, const QString& path)
{
    twine::Entry entry{.place = placeOf(path, tag.line),
                       .name = tag.attributes.take("tiddler"),
                       .tags = twine::splitTags(tag.attributes.take("tags")),
                       .text = unescape(content)};
    for (const auto& [name, text] : tag.attributes.asKeyValueRange()) {
        entry.metadata[name == "twine-position" ? "position" : name] = text;
    }
    return entry;
}

/// Scans on to just inside the element that holds the passages, and says whether there is one.
bool findStore(TagScanner& scanner)
{
    while (const auto tag = scanner.next()) {
        if (tag->attributes["id"] == "storeArea" || tag->attributes["id"] == "store-area") {
            return true;
        }
    }
    return false;
}

Result<QList<twine::Entry>> readEntries(const QString& text, const QString& path)
{
    QList<twine::Entry> entries;
    TagScanner scanner(text);
    const bool hasStore = findStore(scanner);
    while (const auto tag = scanner.next()) {
        if (tag->attributes.contains("tiddler")) {
            entries += toEntry(*tag, scanner.readContent(tag->name), path);
        } else if (tag->name == "/div") {
            return entries;
        }
    }
    if (hasStore || scanner.isCutShort()) {
        return twine::truncatedStory(placeOf(path, scanner.line()));
    }
    return entries;
}

void undoObfuscation(QList<twine::Entry>& entries)
{
    static const QRegularExpression setting(R"(^obfuscate: *rot13)",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption);
    const auto settings = std::ranges::find(entries, "StorySettings", &twine::Entry::name);
    if (settings == entries.end() || !settings->text.contains(setting)) {
        return;
    }
    for (twine::Entry& entry : entries) {
        if (entry.name != "StorySettings" && !entry.tags.contains("Twine.image")) {
            entry.name = rot13(entry.name);
            entry.tags = twine::splitTags(rot13(entry.tags.join(' ')));
            entry.text = rot13(entry.text);
        }
    }
}

Result<ImportedBooks> readStory(const QString& text, const QString& path, Progress& progress)
{
    if (twine::hasTooManyPassages({text}, u" tiddler=", '>')) {
        return tooManyPassages(path);
    }
    auto entries = readEntries(text, path);
    if (!entries) {
        return failure(entries);
    }
    undoObfuscation(*entries);
    twine::StoryBuilder builder(path);
    for (qsizetype i = 0; i < entries->size(); ++i) {
        if (!progress.report(double(i), double(entries->size()))) {
            return cancelled();
        }
        const twine::Entry& entry = entries->at(i);
        if (entry.name == "StoryTitle") {
            builder.book().name = entry.text.simplified();
        } else {
            builder.add(entry);
        }
    }
    if (builder.book().passages.isEmpty()) {
        return failure("no-passages", path, Tr::tr("This file holds no Twine 1 story with passages."),
                       Tr::tr("In Twine 1, choose Build Story, and import that file."));
    }
    const Book book = builder.finish();
    return ImportedBooks{{book}, builder.doubts()};
}

bool isTwine1(const QString& text)
{
    if (!startsWithTag(text) || !text.contains("tiddler")) {
        return false;
    }
    TagScanner scanner(text);
    return findStore(scanner) && scanner.next().value_or(Tag()).attributes.contains("tiddler");
}

} // namespace

class Twine1Plugin : public QObject, public BookFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_BOOK_FORMAT_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::BookFormat)

public:
    Match recognise(const BookSource& file) const override
    {
        return file.text && isTwine1(*file.text) ? Match::Certain : Match::No;
    }

    Result<ImportedBooks> read(const BookSource& file, const Settings& /*settings*/,
                               Progress& progress) const override
    {
        return file.text.and_then([&](const QString& text) { return readStory(text, file.path, progress); });
    }
};

} // namespace plotloom

#include "twine1_plugin.moc"
