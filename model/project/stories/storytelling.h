#pragma once

#include "model/drama/reading.h"
#include "model/extension/registry.h"
#include "model/project/project.h"

namespace plotloom {

struct StoryOptions {
    QString model; ///< Empty for the newest.
    QString book;  ///< Empty to choose among all the books that the model has ratings of.
    Objective objective = Objective::Ending;
    StoryLimits limits;
    /// Otherwise a project without a model gets readings that are not personalised, to collect its first
    /// ratings.
    bool needsModel = true;
};

/// Tells stories to the players of one snapshot of a project.
class Storyteller {
public:
    static Result<Storyteller> open(const Project& project, const Registry& registry,
                                    const StoryOptions& options);

    /// A player of whom the project holds nothing gets the population's taste.
    QList<Story> bestStories(const QString& player, int count) const;
    ReaderHistory historyOf(const QString& player) const;
    Reading startReading(const ReaderHistory& reader, Steering steering = Steering::Choose,
                         Seed seed = 1) const;

    const DramaManager& manager() const { return *m_manager; }
    const Book& book(BookId id) const { return m_manager->book(id); }
    const Diagnostics& warnings() const { return m_warnings; }

private:
    Storyteller(DramaManager manager, RatingSet ratings, Diagnostics warnings);

    std::shared_ptr<const DramaManager> m_manager;
    RatingsByPlayer m_ratings;
    Diagnostics m_warnings;
    Seed m_seedOffset = 0;
};

} // namespace plotloom
