#pragma once

#include "model/project/serving/player_lookup.h"
#include "model/project/serving/story_library.h"
#include "model/project/stories/recorded_readings.h"

class QDateTime;

namespace plotloom {

enum class ReadingMode {
    Choose, ///< Personalised, once there is a model.
    Random, ///< From all books, to collect ratings to train on.
    Study   ///< Blind, in four steps: random, personalised, personalised, random.
};

inline constexpr int studySteps = 4;

struct ReadingRules {
    ReadingMode mode = ReadingMode::Choose;
    int storiesPerStep = 5;
    QString consent;
    Seed seed = 1; ///< Each reader has random stories of their own from it.
};

/// One reader of the web page, as one snapshot of a project has them. All that is known of them is in the
/// project, so nothing is lost with the server. A request that has been carried out already gives an edit
/// without changes.
class RemoteReader {
public:
    enum class Stage {
        Consent,     ///< They have not agreed to the present text.
        Ready,       ///< Before their first story.
        Rating,      ///< The story so far waits for a rating.
        Ended,       ///< Between two stories.
        Interrupted, ///< The author has changed the book, and the story cannot go on.
        Done         ///< The study is over.
    };

    /// The key is the reader's secret, of which the project holds only a digest.
    RemoteReader(const Project& project, const QByteArray& key, ReadingRules rules);

    static QString playerOf(const QByteArray& key);
    const QString& player() const { return m_player; }
    bool isKnown() const { return m_enrolment.has_value(); }
    bool hasConsented() const;
    Stage stage(const StoryLibrary& library) const;

    /// Their latest story. Null before the first.
    const RecordedReading* reading() const { return m_readings.isEmpty() ? nullptr : &m_readings.last(); }
    /// Counts the stories that they have begun, and so names the latest.
    int storyNumber() const { return int(m_readings.size()); }
    int storiesFinished() const;
    /// 0 outside the study.
    int storiesInAll() const
    {
        return m_rules.mode == ReadingMode::Study ? studySteps * storiesPerStep() : 0;
    }

    Edit consent(const QDateTime& now) const;
    /// Begins the story after the one of this number.
    Result<Edit> beginStory(int after, const StoryLibrary& library) const;

    struct Answer {
        int story = 0;
        int position = 0; ///< In the story's path, from 0.
        double rating = 0;
    };
    /// Stores the rating and tells the next plot point.
    Result<Edit> rate(const Answer& answer, const StoryLibrary& library, const Intake& intake) const;

private:
    int storiesPerStep() const;
    /// Adds a plot point. `latest` are ratings that the project does not have yet.
    void tellMore(RecordedReading& reading, const QList<PrefixRating>& latest,
                  const StoryLibrary& library) const;

    Project m_project;
    ReadingRules m_rules;
    QString m_player;
    QString m_keyDigest;
    std::optional<Record> m_enrolment;
    /// Those of the study in the study, and else the others.
    QList<RecordedReading> m_readings;
    Record m_latestRecord;
};

/// What the page has collected, over all the times that it was served.
struct ReaderTally {
    int readers = 0;
    int ratings = 0;
    int storiesFinished = 0;
    int studiesFinished = 0;
};

ReaderTally tallyReaders(const Project& project);

} // namespace plotloom
