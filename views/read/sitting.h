#pragma once

#include "model/drama/reading_notes.h"
#include "model/project/stories/storytelling.h"
#include "model/study/simulated_readers.h"
#include "views/read/reader_picker.h"

namespace plotloom {

struct SittingRequest {
    StoryOptions options;
    Steering steering = Steering::Choose;
    ReaderChoice reader;
    Seed seed = 1;
    QList<PrefixRating> unkept; ///< From before a change of book, model or mode.
};

/// A reading with all that the workspace shows of it. A value: each step makes a new one off the GUI thread,
/// and undoing goes back to the old one.
class Sitting {
public:
    static Result<Sitting> begin(const Project& project, const Registry& registry,
                                 const SittingRequest& request);

    /// By the person at the keyboard. Goes on, unless they have a branch to choose.
    void rate(double rating);
    /// Goes on to the best branch. A simulated reader rates first.
    void pass();
    void take(PassageId next);
    void finish(const Progress& progress);
    void startNextStory();
    void setUnkept(const QList<PrefixRating>& ratings) { m_unkept = ratings; }

    const Reading& reading() const { return m_reading; }
    const ReadingNotes& notes() const { return m_notes; }
    const QStringList& typeNames() const { return m_typeNames; }
    const Diagnostics& warnings() const { return m_warnings; }
    bool isSimulated() const { return m_simulated.has_value(); }
    bool offersChoice() const { return m_reading.steering() == Steering::Guide && m_notes.ahead.size() > 1; }
    /// The person's ratings that the project does not hold. A simulated reader's are never among them.
    const QList<PrefixRating>& unkept() const { return m_unkept; }

private:
    explicit Sitting(Reading reading) : m_reading(std::move(reading)) {}

    void letSimulatedRate();

    Reading m_reading;
    ReadingNotes m_notes;
    QStringList m_typeNames;
    Diagnostics m_warnings;
    std::optional<SimulatedReader> m_simulated;
    QList<PrefixRating> m_unkept;
    Seed m_seed = 1;
};

} // namespace plotloom
