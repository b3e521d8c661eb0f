#include "model/project/serving/receipts.h"

#include "model/project/serving/player_lookup.h"
#include "model/project/stories/recorded_readings.h"

#include <QCryptographicHash>

namespace plotloom {
namespace {

/// A record is rewritten with each post, so it stays small.
constexpr qsizetype receiptsInRecord = 128;

QString shortDigest(const QByteArray& bytes, qsizetype length)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(length).toBase64());
}

} // namespace

Result<std::optional<Change>> receiptFor(const Project& project, const QString& player, const QString& postId,
                                         const QByteArray& contents)
{
    const QString key = shortDigest(postId.toUtf8(), 12);
    const QString digest = shortDigest(contents, 6);
    QList<Record> records = recordsOfPlayer(project, player);
    records.removeIf([](const Record& record) { return record.kind != receiptsKind; });
    for (const Record& record : std::as_const(records)) {
        const QString earlier = record.contents[key].toString();
        if (earlier == digest) {
            return std::optional<Change>();
        }
        if (!earlier.isEmpty()) {
            return failure("reused-id", excerpt(postId),
                           Tr::tr("An earlier post of this player had this id and other contents."),
                           Tr::tr("Give each post a new id, and repeat an id only to retry its post."));
        }
    }
    Exchange<Record> change{{}, {Record{newId<RecordId>(), receiptsKind, player, {}}}};
    if (!records.isEmpty() && records.last().contents.size() < receiptsInRecord) {
        change = {{records.last()}, {records.last()}};
    }
    change.after.first().contents[key] = digest;
    return std::optional<Change>(change);
}

} // namespace plotloom
