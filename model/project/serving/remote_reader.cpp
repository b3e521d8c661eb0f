#include "model/project/serving/remote_reader.h"

#include "model/drama/story_data.h"
#include "model/project/stories/recorded_readings.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace plotloom {
namespace {

QString digestOfKey(const QByteArray& key)
{
    return QString::fromLatin1(QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex());
}

Story storySoFar(const RecordedReading& reading)
{
    return {reading.book, reading.path};
}

} // namespace

RemoteReader::RemoteReader(const Project& project, const QByteArray& key, ReadingRules rules)
    : m_project(project), m_rules(std::move(rules)), m_player(playerOf(key)), m_keyDigest(digestOfKey(key))
{
    const QList<Record> records = recordsOfPlayer(project, m_player);
    for (const Record& record : records) {
        if (record.kind == enrolmentKind && record.contents["keyDigest"].toString() == m_keyDigest) {
            m_enrolment = record;
        }
    }
    if (!m_enrolment) {
        return;
    }
    for (const Record& record : records) {
        if (record.kind != readingKind) {
            continue;
        }
        if (const RecordedReading reading = readingOf(record);
            (reading.step > 0) == (m_rules.mode == ReadingMode::Study)) {
            m_readings += reading;
            m_latestRecord = record;
        }
    }
}

QString RemoteReader::playerOf(const QByteArray& key)
{
    // 64 bits, so that nobody finds a key for another's id.
    return "reader-" + digestOfKey(key).left(16);
}

bool RemoteReader::hasConsented() const
{
    return m_enrolment && m_enrolment->contents["consent"].toString() == m_rules.consent;
}

int RemoteReader::storiesFinished() const
{
    return int(std::ranges::count(m_readings, true, &RecordedReading::isFinished));
}

int RemoteReader::storiesPerStep() const
{
    // A study keeps the length with which it began.
    const int kept = m_enrolment && reading() ? m_enrolment->contents["storiesPerStep"].toInt() : 0;
    return kept > 0 ? kept : m_rules.storiesPerStep;
}

RemoteReader::Stage RemoteReader::stage(const StoryLibrary& library) const
{
    if (!hasConsented()) {
        return Stage::Consent;
    }
    if (!reading()) {
        return Stage::Ready;
    }
    if (reading()->isFinished) {
        return storiesInAll() > 0 && storiesFinished() >= storiesInAll() ? Stage::Done : Stage::Ended;
    }
    const bool goesOn = reading()->ratings.size() < reading()->path.size() &&
                        library.manager().canTell(storySoFar(*reading()));
    return goesOn ? Stage::Rating : Stage::Interrupted;
}

Edit RemoteReader::consent(const QDateTime& now) const
{
    if (hasConsented()) {
        return {};
    }
    Record agreed = m_enrolment.value_or(
        Record{newId<RecordId>(), enrolmentKind, m_player, {{"keyDigest", m_keyDigest}}});
    agreed.contents["consent"] = m_rules.consent;
    agreed.contents["consented"] = now.toUTC().toString(Qt::ISODate);
    return m_enrolment ? replacement({}, *m_enrolment, agreed) : addition({}, agreed);
}

Result<Edit> RemoteReader::beginStory(int after, const StoryLibrary& library) const
{
    const Stage now = stage(library);
    if (!m_enrolment || after != storyNumber() || now == Stage::Consent || now == Stage::Rating ||
        now == Stage::Done) {
        return Edit();
    }
    RecordedReading next{.id = newId<RecordId>(),
                         .player = m_player,
                         .isPersonalised = m_rules.mode == ReadingMode::Choose && library.hasModel()};
    Record enrolment = *m_enrolment;
    if (m_rules.mode == ReadingMode::Study) {
        if (!library.hasModel()) {
            return failure(Project().model(PluginKind::Stories, {}));
        }
        next.step = storiesFinished() / storiesPerStep() + 1;
        next.isPersonalised = next.step == 2 || next.step == 3;
        next.isReturning =
            reading() ? reading()->isReturning : !ratingsOfPlayer(m_project, m_player).isEmpty();
        enrolment.contents["storiesPerStep"] = storiesPerStep();
    }
    tellMore(next, {}, library);
    // Replaced even if it is the same, so that the edit fails for a reader who has just been deleted.
    return Edit{{}, {Exchange<Record>{{*m_enrolment}, {enrolment, recordOf(next)}}}};
}

Result<Edit> RemoteReader::rate(const Answer& answer, const StoryLibrary& library, const Intake& intake) const
{
    if (!ratingsOn(library.scale()).contains(answer.rating)) {
        return failure("bad-rating", "rating", Tr::tr("This is not one of the ratings on offer."));
    }
    if (answer.position < m_readings.value(answer.story - 1).ratings.size()) {
        return Edit();
    }
    if (!hasConsented() || !reading() || answer.story != storyNumber() ||
        answer.position != reading()->path.size() - 1 || !findById(m_project.books, reading()->book)) {
        return failure("out-of-step", {},
                       Tr::tr("This is not the part of the story that waits for a rating."));
    }
    // It counts even if its passage has just been deleted: they read it, and ratings outlive what they rate.
    RecordedReading rated = *reading();
    const Story soFar = storySoFar(rated);
    const PrefixRating rating{soFar.toPrefix(), answer.rating};
    rated.ratings += answer.rating;
    if (library.manager().canTell(soFar)) {
        rated.isFinished = library.hasEnded(soFar);
        if (!rated.isFinished) {
            tellMore(rated, {rating}, library);
        }
    }
    return Edit{{},
                {intake.addRating(m_player, rating), Exchange<Record>{{m_latestRecord}, {recordOf(rated)}}}};
}

void RemoteReader::tellMore(RecordedReading& reading, const QList<PrefixRating>& latest,
                            const StoryLibrary& library) const
{
    const Story soFar = storySoFar(reading);
    QList<Branch> ranked;
    // The study searches for its random stories too, or the time of a reply would tell them apart.
    if (reading.isPersonalised || reading.step > 0) {
        const auto history = ReaderHistory::fromRatings(ratingsOfPlayer(m_project, m_player) + latest);
        ranked = library.branches(library.profileOf(history), soFar);
    }
    Random random(m_rules.seed,
                  Seed(qHashMulti(0, m_keyDigest, reading.step, storyNumber(), soFar.path.size())));
    const Story whole =
        reading.isPersonalised
            ? ranked.constFirst().best
            : library.atRandom(soFar, reading.step > 0 ? library.ratedBooks() : library.books(), random);
    reading.book = whole.book;
    reading.path = whole.path.first(soFar.path.size() + 1);
}

ReaderTally tallyReaders(const Project& project)
{
    QHash<QString, int> storiesLeft;
    for (const Record& record : project.recordsOf(enrolmentKind)) {
        storiesLeft[record.name] = studySteps * record.contents["storiesPerStep"].toInt();
    }
    ReaderTally tally{.readers = int(storiesLeft.size())};
    for (const RecordedReading& reading : recordedReadings(project)) {
        if (storiesLeft.contains(reading.player)) {
            tally.ratings += int(reading.ratings.size());
            tally.storiesFinished += int(reading.isFinished);
            tally.studiesFinished +=
                int(reading.isFinished && reading.step > 0 && --storiesLeft[reading.player] == 0);
        }
    }
    return tally;
}

} // namespace plotloom
