#pragma once

#include "model/project/project.h"

namespace plotloom {

/// One story that was told to one reader. Its ratings are among the project's too; this says how it was
/// chosen.
struct RecordedReading {
    RecordId id;
    QString player;
    BookId book;
    QList<PassageId> path; ///< As far as it has been told.
    QList<double> ratings; ///< One for each passage of the path that has been rated.
    bool isFinished = false;
    bool isPersonalised = false;
    /// From 1 to 4 in the blind study, whose steps are random, personalised, personalised and random. Else 0.
    int step = 0;
    /// Whether the project had ratings of this reader before their study began.
    bool isReturning = false;
    bool isSimulated = false;

    bool operator==(const RecordedReading&) const = default;
};

inline const QString readingKind = "reading";
inline const QString enrolmentKind = "reader";
inline const QString receiptsKind = "reader-receipts";
/// Such records have a reader's name for theirs, and are deleted with that reader.
inline const QStringList kindsNamedAfterReaders{readingKind, enrolmentKind, receiptsKind};

Record recordOf(const RecordedReading& reading);
RecordedReading readingOf(const Record& record);
/// Oldest first.
QList<RecordedReading> recordedReadings(const Project& project);

} // namespace plotloom
