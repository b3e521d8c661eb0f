#pragma once

#include "model/drama/drama_manager.h"

namespace plotloom {

/// One reader being told stories, by the paper's loop: tell a plot point, take a rating of the story so
/// far, fold it in and choose again. A value, so a copy can be advanced on another thread.
class Reading {
public:
    struct Step {
        PassageId passage;
        double predicted = 0; ///< For the story up to here, before the reader rated it.
        std::optional<double> rating;
    };

    /// Tells the first plot point of the best story.
    Reading(std::shared_ptr<const DramaManager> manager, ReaderHistory reader);

    /// Takes the rating, if there is one. Then tells the next plot point, or finishes at an ending.
    void advance(std::optional<double> rating);
    void startNextStory();

    const Book& book() const { return m_manager->book(m_plan.book); }
    const QList<Step>& steps() const { return m_steps; }
    const Passage& passage() const { return *book().find(m_steps.last().passage); }
    /// The whole story that the manager has in mind. It starts with the steps told so far.
    const Story& plan() const { return m_plan; }
    bool isFinished() const { return m_isFinished; }
    Scale scale() const { return m_manager->predictor().scale(); }

    /// All that were given since this reading began, over all its stories.
    QList<PrefixRating> newRatings() const { return m_reader.ratings.sliced(m_earlierRatings); }

private:
    Story soFar() const;
    void tellNext();

    std::shared_ptr<const DramaManager> m_manager;
    ReaderHistory m_reader;
    qsizetype m_earlierRatings;
    Story m_plan;
    QList<Step> m_steps;
    bool m_isFinished = false;
};

} // namespace plotloom
