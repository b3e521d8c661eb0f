#include "model/story/passage_limit.h"
#include "plugins/formats/twee/twee.h"
#include "plugins/support/twine/entry_count.h"
#include "plugins/support/twine/story_builder.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace plotloom::twee {
namespace {

struct Section {
    twine::Entry entry;
    QString json; ///< The header's metadata, not yet parsed.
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

Section parseHeader(QStringView rest, const QString& place)
{
    // Twee 2 put a passage's position in angle brackets at the end.
    static const QRegularExpression oldPosition(R"((?<!\\)<(-?[\d.]++,-?[\d.]++)>\s*$)");
    Section section{{.place = place}};
    if (const auto match = oldPosition.match(rest.toString()); match.hasMatch()) {
        section.json = R"({"position":")" + match.captured(1) + R"("})";
        rest.truncate(match.capturedStart());
    }
    section.entry.name = takeUntil(rest, u"[{");
    if (rest.startsWith('[')) {
        rest = rest.sliced(1);
        section.entry.tags = twine::splitTags(takeUntil(rest, u"]"));
        rest = rest.mid(1);
    }
    if (!rest.trimmed().isEmpty()) {
        section.json = rest.trimmed().toString();
    }
    return section;
}

bool isEscapedHeader(QStringView line)
{
    const auto* const afterBackslashes = std::ranges::find_if(line, [](QChar c) { return c != '\\'; });
    return line.startsWith('\\') && QStringView(afterBackslashes, line.end()).startsWith(u"::");
}

/// The first section holds whatever stands before the first header.
QList<Section> splitSections(const File& file)
{
    QList<Section> sections(1);
    qsizetype number = 0;
    for (const QStringView line : qTokenize(file.text, u'\n')) {
        ++number;
        if (line.startsWith(u"::")) {
            sections += parseHeader(line.sliced(2), placeOf(file.path, number));
        } else {
            sections.last().entry.text.append(isEscapedHeader(line) ? line.sliced(1) : line).append('\n');
        }
    }
    for (Section& section : sections) {
        QString& body = section.entry.text;
        while (!body.isEmpty() && body.back().isSpace()) {
            body.chop(1);
        }
    }
    return sections;
}

class Reader {
public:
    explicit Reader(const QString& path) : m_path(path), m_builder(path) {}

    void add(Section section)
    {
        twine::Entry& entry = section.entry;
        Book& book = m_builder.book();
        if (entry.place.isEmpty()) {
            if (!entry.text.isEmpty()) {
                book.notes += Note{Tr::tr("Front matter"), entry.text};
            }
        } else if (entry.name == "StoryTitle" && book.name.isEmpty()) {
            book.name = entry.text.simplified();
        } else if (entry.name == "StoryData" && book.metadata.isEmpty()) {
            book.metadata = parseObject(entry, entry.text);
            if (!book.metadata.isEmpty() && entry.text != storyDataJson(book.metadata)) {
                m_verbatim[entry.name] = entry.text;
            }
        } else {
            if (twine::isReservedName(entry.name)) {
                m_builder.doubts() +=
                    warning("passage-name", entry.place,
                            Tr::tr("The story already has a “%1”, so this one is only kept as a note.")
                                .arg(entry.name),
                            Tr::tr("If these are several stories, import each by itself."));
            }
            entry.metadata = parseObject(entry, section.json);
            const QString name = m_builder.add(entry);
            if (!entry.metadata.isEmpty() && !twine::isReservedName(name) && needsVerbatim(section)) {
                m_verbatim[name] = section.json;
            }
        }
    }

    Result<ImportedBooks> finish()
    {
        if (m_builder.book().passages.isEmpty()) {
            return failure("no-passages", m_path, Tr::tr("There are no story passages in this Twee."),
                           Tr::tr("Start each passage with a line such as “:: Start”."));
        }
        Book book = m_builder.finish();
        if (!m_verbatim.isEmpty()) {
            book.metadata[verbatimKey] = QJsonObject::fromVariantMap(m_verbatim);
        }
        return ImportedBooks{{book}, m_builder.doubts()};
    }

private:
    static bool needsVerbatim(const Section& section)
    {
        QJsonObject metadata = section.entry.metadata;
        if (section.entry.isNote()) {
            // A note has no metadata of its own.
            return !metadata.contains(twine::noteNameKey);
        }
        if (const auto position = twine::parsePosition(metadata.value("position").toString())) {
            metadata["position"] = twine::positionText(*position);
        }
        return section.json != headerJson(metadata);
    }

    QJsonObject parseObject(const twine::Entry& entry, const QString& json)
    {
        const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
        if (!json.isEmpty() && !document.isObject()) {
            m_builder.book().notes +=
                Note{Tr::tr("Unread metadata of %1").arg(entry.name), json, {"metadata"}};
            m_builder.doubts() +=
                warning("bad-metadata", entry.place,
                        Tr::tr("The metadata of “%1” is not valid JSON, so it is only kept as a note.")
                            .arg(excerpt(entry.name)),
                        Tr::tr("Check its quotation marks and braces, and that the file is not truncated."));
        }
        return document.object();
    }

    QString m_path;
    twine::StoryBuilder m_builder;
    QVariantMap m_verbatim;
};

} // namespace

BookFormat::Match recognise(const QString& text)
{
    using Match = BookFormat::Match;
    // A rule of colons is no header.
    static const QRegularExpression header(R"(^::[ \t]*[^:\s])", QRegularExpression::MultilineOption);
    static const QRegularExpression special(R"(^::[ \t]*(?:StoryTitle|StoryData|Start)[ \t]*(?:$|[\[{<]))",
                                            QRegularExpression::MultilineOption);
    const qsizetype first = text.indexOf(header);
    if (first < 0) {
        return Match::No;
    }
    const QStringView before = QStringView(text).first(first).trimmed();
    if (before.startsWith('<')) {
        // In a web page this is a style rule such as ::selection, or the text of a published story.
        return before.startsWith(u"<!--") && before.endsWith(u"-->") ? Match::Likely : Match::No;
    }
    if (before.isEmpty() || text.contains(special)) {
        return Match::Certain;
    }
    return text.contains("[[") ? Match::Likely : Match::Perhaps;
}

Result<ImportedBooks> read(const QList<File>& files, const QString& path, Progress& progress)
{
    QList<QStringView> texts;
    for (const File& file : files) {
        texts += file.text;
    }
    if (twine::hasTooManyPassages(texts, u"\n::", '\n')) {
        return tooManyPassages(path);
    }
    QList<Section> sections;
    for (const File& file : files) {
        sections += splitSections(file);
    }
    Reader reader(path);
    for (qsizetype i = 0; i < sections.size(); ++i) {
        if (!progress.report(double(i), double(sections.size()))) {
            return cancelled();
        }
        reader.add(sections[i]);
    }
    return reader.finish();
}

} // namespace plotloom::twee
