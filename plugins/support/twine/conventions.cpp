#include "plugins/support/twine/conventions.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QUuid>

namespace plotloom::twine {

bool isResourceTag(const QString& tag)
{
    return tag == "script" || tag == "stylesheet" || tag == "Twine.image";
}

bool isReservedName(const QString& name)
{
    return name == "StoryTitle" || name == "StoryData";
}

QStringList splitTags(const QString& tags)
{
    return tags.simplified().split(' ', Qt::SkipEmptyParts);
}

std::optional<QPointF> parsePosition(const QString& text)
{
    constexpr double farthest = 1e8;
    bool hasX = false;
    bool hasY = false;
    const QPointF point(text.section(',', 0, 0).toDouble(&hasX), text.section(',', 1).toDouble(&hasY));
    return hasX && hasY && point.manhattanLength() < farthest ? std::optional(point) : std::nullopt;
}

QString positionText(QPointF position)
{
    return QString::number(position.x(), 'f', QLocale::FloatingPointShortest) + ',' +
           QString::number(position.y(), 'f', QLocale::FloatingPointShortest);
}

QString ifidOf(const Book& book)
{
    if (QString ifid = book.metadata["ifid"].toString(); !ifid.isEmpty()) {
        return ifid;
    }
    const QString opening = book.name + '\n' + book.passages.value(0).text;
    QByteArray bytes = QCryptographicHash::hash(opening.toUtf8(), QCryptographicHash::Sha256).first(16);
    // Twee requires the version and variant bits of a random UUID.
    bytes[6] = char((bytes.at(6) & 0x0F) | 0x40);
    bytes[8] = char((bytes.at(8) & 0x3F) | 0x80);
    return QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces).toUpper();
}

} // namespace plotloom::twine
