#include "plugins/formats/twee/twee.h"
#include "plugins/support/twine/outgoing_story.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace plotloom::twee {
namespace {

QString escapeName(QString name)
{
    // The angle bracket would be read as the start of a Twee 2 position.
    static const QRegularExpression special(R"(([\\\[\]{}]|<(?=-?[\d.]+,)))");
    return name.replace(special, R"(\\1)");
}

QString section(const twine::Entry& entry, const QString& json)
{
    static const QRegularExpression likeHeader(R"(^(\\*::))", QRegularExpression::MultilineOption);
    QStringList header{"::", escapeName(entry.name)};
    if (!entry.tags.isEmpty()) {
        header += '[' + escapeName(entry.tags.join(' ')) + ']';
    }
    if (!json.isEmpty()) {
        header += json;
    }
    QString body = entry.text;
    body.replace("\r\n", "\n").replace('\r', '\n').replace(likeHeader, R"(\\1)");
    return header.join(' ') + '\n' + body + '\n';
}

QJsonObject parse(const QString& json)
{
    return QJsonDocument::fromJson(json.toUtf8()).object();
}

QString storyData(const QJsonObject& metadata, const QString& verbatim)
{
    QJsonObject said = parse(verbatim);
    if (!said.contains("start")) {
        said["start"] = "Start";
    }
    return said == metadata ? verbatim : storyDataJson(metadata);
}

QString passageMetadata(const QJsonObject& metadata, const QString& verbatim)
{
    QJsonObject said = parse(verbatim);
    if (const auto position = twine::parsePosition(said.value("position").toString())) {
        said["position"] = twine::positionText(*position);
    }
    return said == metadata && !verbatim.contains('\n') && !said.isEmpty() ? verbatim : headerJson(metadata);
}

} // namespace

QString headerJson(const QJsonObject& metadata)
{
    return metadata.isEmpty() ? QString()
                              : QString::fromUtf8(QJsonDocument(metadata).toJson(QJsonDocument::Compact));
}

QString storyDataJson(const QJsonObject& metadata)
{
    return QString::fromUtf8(QJsonDocument(metadata).toJson()).trimmed();
}

ExportedBook write(const Book& book)
{
    twine::OutgoingStory story = twine::outgoingStory(book);
    const QJsonObject verbatim = story.metadata.take(verbatimKey).toObject();
    QStringList sections{
        section({.name = "StoryTitle", .text = book.name.simplified()}, {}),
        section({.name = "StoryData", .text = storyData(story.metadata, verbatim["StoryData"].toString())},
                {})};
    for (const twine::Entry& passage : std::as_const(story.passages)) {
        sections += section(passage, passageMetadata(passage.metadata, verbatim[passage.name].toString()));
    }
    for (const twine::Entry& note : std::as_const(story.notes)) {
        const QString said = verbatim[note.name].toString();
        sections +=
            section(note, passageMetadata(note.metadata.isEmpty() ? parse(said) : note.metadata, said));
    }
    return {sections.join('\n').toUtf8(), story.losses};
}

} // namespace plotloom::twee
