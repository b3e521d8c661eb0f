#include "model/project/file/backups.h"

#include "model/project/storage/connection.h"
#include "model/project/storage/journal.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace plotloom {
namespace {

constexpr qsizetype newestKept = 5;
constexpr qsizetype daysKept = 7;
const QString backupNameFormat = "yyyy-MM-dd'T'HHmmss.zzz'Z.plotloom'";

std::pair<qint64, qint64> stateOf(SQLite::Database& database)
{
    return {storage::identityOf(database), storage::revisionOf(database)};
}

bool isBackedUp(SQLite::Database& database, const QList<Backup>& backups)
{
    bool isSame = false;
    const auto compare = [&](SQLite::Database& newest) {
        isSame = stateOf(newest) == stateOf(database);
        return Result<void>();
    };
    return !backups.isEmpty() && storage::transact(backups.first().file, storage::Access::Read, compare) &&
           isSame;
}

void removeOldBackups(const QList<Backup>& backups)
{
    QSet<QDate> days;
    qsizetype earlierDays = 0;
    for (qsizetype age = 0; age < backups.size(); ++age) {
        const bool isLastOfDay = !days.contains(backups[age].taken.date());
        days += backups[age].taken.date();
        if (age >= newestKept && (!isLastOfDay || ++earlierDays > daysKept)) {
            QFile::remove(backups[age].file);
        }
    }
}

} // namespace

QString backupFolderOf(const QString& path)
{
    const QString chosen = qEnvironmentVariable("PLOTLOOM_USER_DIR");
    const QDir home(chosen.isEmpty()
                        ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/plotloom"
                        : chosen);
    // By its folder, which is still there when the project is not.
    const QFileInfo file(path);
    const QByteArray place = QDir(file.dir().canonicalPath()).filePath(file.fileName()).toUtf8();
    const QString digest = QCryptographicHash::hash(place, QCryptographicHash::Sha256).toHex().left(8);
    return home.absoluteFilePath("backups/" + file.completeBaseName().left(60) + '-' + digest);
}

QList<Backup> backupsOf(const QString& path)
{
    QList<Backup> backups;
    for (const QFileInfo& file :
         QDir(backupFolderOf(path)).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.fileName();
        // Read apart, because a UTC time may not exist in the local zone.
        const QDateTime taken(QDate::fromString(name.left(10), Qt::ISODate),
                              QTime::fromString(name.mid(10), backupNameFormat.mid(10)), Qt::UTC);
        if (taken.isValid() && taken.toString(backupNameFormat) == name) {
            backups += Backup{file.filePath(), taken};
        }
    }
    return backups;
}

Result<void> backUp(const QString& path, const QDateTime& now)
{
    const auto copy = [&](SQLite::Database& database) {
        if (isBackedUp(database, backupsOf(path))) {
            return Result<void>();
        }
        const QDir folder(backupFolderOf(path));
        if (folder.mkpath(".")) {
            // The project's own folder may be private.
            QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        }
        return storage::copyDatabase(database, path, folder.filePath(now.toUTC().toString(backupNameFormat)));
    };
    return storage::transact(path, storage::Access::Read, copy).map([&] {
        removeOldBackups(backupsOf(path));
    });
}

} // namespace plotloom
