#pragma once

#include "model/drama/drama_manager.h"

namespace plotloom {

/// What a reader did before.
struct ReaderHistory {
    QList<PrefixRating> ratings;
    PrefixTree seen; ///< Rated or not.

    static ReaderHistory fromRatings(const QList<PrefixRating>& ratings);
};

/// Who decides how a story goes on.
enum class Steering {
    Choose, ///< The drama manager, as in the paper.
    Guide,  ///< The reader, among the branches that the manager has ranked.
    Random  ///< Nobody: a control.
};

/// One reader being told stories, by the paper's loop: tell a plot point, take a rating of the story so
/// far, fold it in and choose again. A value, so a copy can be advanced on another thread.
class Reading {
public:
    struct Step {
        PassageId passage;
        Prediction predicted; ///< For the story up to here, before the reader rated it.
        std::optional<double> rating;
        /// What this step was taken from, the best first. Empty with Steering::Random.
        QList<Branch> branches;
    };

    /// Tells the first plot point. The seed is for Steering::Random, which takes the place of
    /// Steering::Choose unless the reading is personalised.
    Reading(std::shared_ptr<const DramaManager> manager, const ReaderHistory& reader,
            Steering steering = Steering::Choose, Seed seed = 1);

    /// Folds in a rating of the story so far, in place of any that this step has.
    void rate(double rating);
    /// The ways on from here for the reader as now known, the best first. Empty at an ending.
    QList<Branch> branches() const;
    /// Takes the rating, if there is one. Then tells the next plot point, or finishes at an ending.
    /// A reader who is guided takes the best branch.
    void advance(std::optional<double> rating = {});
    /// Goes on to a passage. False, with nothing changed, unless one of branches() leads there.
    bool take(PassageId next);
    void startNextStory();

    const DramaManager& manager() const { return *m_manager; }
    /// False while the predictor has learned nothing, so that its predictions mean nothing.
    bool isPersonalised() const { return !m_manager->predictor().vocabulary().items().isEmpty(); }
    Steering steering() const { return m_steering; }
    const PlayerState& taste() const { return m_reader.taste; }
    const Book& book() const { return m_manager->book(m_plan.book); }
    const QList<Step>& steps() const { return m_steps; }
    const Passage& passage() const { return *book().find(m_steps.last().passage); }
    Story soFar() const { return {m_plan.book, m_plan.path.first(m_steps.size())}; }
    /// The whole story that the manager has in mind. It starts with the steps told so far.
    const Story& plan() const { return m_plan; }
    bool isFinished() const { return m_isFinished; }
    Scale scale() const { return m_manager->predictor().scale(); }

    /// All that were given since this reading began, over all its stories.
    const QList<PrefixRating>& newRatings() const { return m_newRatings; }

private:
    void tell(const Story& plan, const QList<Branch>& branches);

    std::shared_ptr<const DramaManager> m_manager;
    Steering m_steering;
    Seed m_seed;
    quint32 m_storiesBegun = 0;
    std::vector<RatedPrefix> m_ratings;
    QList<PrefixRating> m_newRatings;
    ReaderProfile m_reader;
    Story m_plan;
    QList<Step> m_steps;
    bool m_isFinished = false;
};

} // namespace plotloom
