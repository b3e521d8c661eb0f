#include "model/project/stories/recorded_readings.h"

#include <QJsonArray>

namespace plotloom {

Record recordOf(const RecordedReading& reading)
{
    QJsonArray path;
    for (const PassageId passage : reading.path) {
        path += passage.value;
    }
    QJsonArray ratings;
    std::ranges::copy(reading.ratings, std::back_inserter(ratings));
    return {reading.id,
            readingKind,
            reading.player,
            {{"book", reading.book.value},
             {"path", path},
             {"ratings", ratings},
             {"finished", reading.isFinished},
             {"personalised", reading.isPersonalised},
             {"step", reading.step},
             {"returning", reading.isReturning},
             {"simulated", reading.isSimulated}}};
}

RecordedReading readingOf(const Record& record)
{
    const QJsonObject& json = record.contents;
    RecordedReading reading{.id = record.id,
                            .player = record.name,
                            .book = {json["book"].toInteger()},
                            .isFinished = json["finished"].toBool(),
                            .isPersonalised = json["personalised"].toBool(),
                            .step = json["step"].toInt(),
                            .isReturning = json["returning"].toBool(),
                            .isSimulated = json["simulated"].toBool()};
    for (const QJsonValue passage : json["path"].toArray()) {
        reading.path += PassageId{passage.toInteger()};
    }
    for (const QJsonValue rating : json["ratings"].toArray()) {
        reading.ratings += rating.toDouble();
    }
    return reading;
}

QList<RecordedReading> recordedReadings(const Project& project)
{
    QList<RecordedReading> readings;
    std::ranges::transform(project.recordsOf(readingKind), std::back_inserter(readings), readingOf);
    return readings;
}

} // namespace plotloom
