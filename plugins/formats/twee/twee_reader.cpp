#include "plugins/formats/twee/twee_reader.h"

#include "model/story/links.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace plotloom::twee {
namespace {

/// A passage as the file has it, before it is known to be part of the story.
struct Entry {
    qsizetype line = 0;
    QString name;
    QStringList tags;
    QString metadata;
    QString text;
};

/// Takes text off the front up to an unescaped stop character, without the escapes.
QString takeUntil(QStringView& rest, QStringView stops)
{
    QString taken;
    for (; !rest.isEmpty() && !stops.contains(rest.front()); rest = rest.sliced(1)) {
        if (rest.front() == '\\' && rest.size() > 1) {
            rest = rest.sliced(1);
        }
        taken += rest.front();
    }
    return taken.trimmed();
}

Entry parseHeader(QStringView rest, qsizetype line)
{
    // Twee 2 put a passage's position in angle brackets at the end.
    static const QRegularExpression oldPosition(R"(<(-?[\d.]+,-?[\d.]+)>\s*$)");
    Entry entry{.line = line};
    if (const auto match = oldPosition.match(rest.toString()); match.hasMatch()) {
        entry.metadata = R"({"position":")" + match.captured(1) + R"("})";
        rest.truncate(match.capturedStart());
    }
    entry.name = takeUntil(rest, u"[{");
    if (rest.startsWith('[')) {
        rest = rest.sliced(1);
        entry.tags = takeUntil(rest, u"]").simplified().split(' ', Qt::SkipEmptyParts);
        rest = rest.mid(1).trimmed();
    }
    if (!rest.isEmpty()) {
        entry.metadata = rest.toString();
    }
    return entry;
}

/// The first entry holds whatever stands before the first header.
QList<Entry> splitEntries(const QString& text)
{
    QList<Entry> entries(1);
    qsizetype number = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++number;
        if (line.startsWith(u"::")) {
            entries += parseHeader(line.sliced(2), number);
        } else {
            entries.last().text.append(line.startsWith(u"\\::") ? line.sliced(1) : line).append('\n');
        }
    }
    for (Entry& entry : entries) {
        while (!entry.text.isEmpty() && entry.text.back().isSpace()) {
            entry.text.chop(1);
        }
    }
    return entries;
}

std::optional<QPointF> parsePosition(const QString& text)
{
    constexpr double farthest = 1e7;
    bool hasX = false;
    bool hasY = false;
    const QPointF point(text.section(',', 0, 0).toDouble(&hasX), text.section(',', 1).toDouble(&hasY));
    return hasX && hasY && point.manhattanLength() < farthest ? std::optional(point) : std::nullopt;
}

class BookBuilder {
public:
    explicit BookBuilder(QString path) : m_path(std::move(path)) {}

    void add(const Entry& entry)
    {
        if (entry.line == 0) {
            if (!entry.text.isEmpty()) {
                m_book.notes += Note{Tr::tr("Front matter"), entry.text};
            }
        } else if (entry.name == "StoryTitle" && m_book.name.isEmpty()) {
            m_book.name = entry.text.simplified();
        } else if (entry.name == "StoryData" && m_book.metadata.isEmpty()) {
            m_book.metadata = parseObject(entry, entry.text);
        } else if (entry.name == "StoryTitle" || entry.name == "StoryData" || entry.tags.contains("script") ||
                   entry.tags.contains("stylesheet")) {
            m_book.notes += Note{entry.name, entry.text, entry.tags};
        } else {
            addPassage(entry);
        }
    }

    Result<ImportedBooks> finish()
    {
        if (m_book.passages.isEmpty()) {
            return failure("no-passages", m_path, Tr::tr("This Twee file has no story passages."),
                           Tr::tr("Start each passage with a line such as “:: Start”."));
        }
        m_book.resolveChoices();
        const QString startName = m_book.metadata.take("start").toString("Start");
        PassageId start = m_book.idsByName().value(startName);
        if (!start) {
            const Passage& first = m_book.passages.constFirst();
            start = first.id;
            m_doubts += warning("no-start", m_path,
                                Tr::tr("There is no passage “%1”, so the story starts at the first, “%2”.")
                                    .arg(excerpt(startName), excerpt(first.name)),
                                Tr::tr("To start elsewhere, set “start” in StoryData."));
        }
        m_book.starts = {start};
        return ImportedBooks{{m_book}, m_doubts};
    }

private:
    void addPassage(const Entry& entry)
    {
        Passage passage{.name = unusedName(entry),
                        .text = entry.text,
                        .choices = choicesFromLinks(entry.text),
                        .tags = entry.tags,
                        .metadata = parseObject(entry, entry.metadata)};
        passage.position = parsePosition(passage.metadata.take("position").toString());
        m_book.add(std::move(passage));
    }

    QString unusedName(const Entry& entry)
    {
        const QString base = entry.name.isEmpty() ? Tr::tr("Untitled") : entry.name;
        QString name = base;
        while (m_uses.contains(name)) {
            name = base + " (" + QString::number(++m_uses[base]) + ')';
        }
        m_uses.insert(name, 1);
        if (name != entry.name) {
            m_doubts +=
                warning("passage-name", placeOf(m_path, entry.line),
                        Tr::tr("This passage has no name of its own, so it is now “%1”.").arg(excerpt(name)),
                        Tr::tr("Rename it and check the links that should lead to it."));
        }
        return name;
    }

    QJsonObject parseObject(const Entry& entry, const QString& json)
    {
        const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
        if (!json.isEmpty() && !document.isObject()) {
            m_book.notes += Note{Tr::tr("Unread metadata of %1").arg(entry.name), json};
            m_doubts +=
                warning("bad-metadata", placeOf(m_path, entry.line),
                        Tr::tr("The metadata of “%1” is not valid JSON, so it is only kept as a note.")
                            .arg(excerpt(entry.name)),
                        Tr::tr("Check its quotation marks and braces."));
        }
        return document.object();
    }

    QString m_path;
    Book m_book;
    Diagnostics m_doubts;
    QHash<QString, int> m_uses;
};

} // namespace

bool hasPassageHeader(const QString& text)
{
    // A rule of colons is no header.
    static const QRegularExpression header(R"(^::[ \t]*[^:\s])", QRegularExpression::MultilineOption);
    return text.contains(header);
}

Result<ImportedBooks> read(const QString& text, const QString& path, Progress& progress)
{
    const QList<Entry> entries = splitEntries(text);
    BookBuilder builder(path);
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (!progress.report(double(i), double(entries.size()))) {
            return cancelled();
        }
        builder.add(entries[i]);
    }
    return builder.finish();
}

} // namespace plotloom::twee
