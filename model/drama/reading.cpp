#include "model/drama/reading.h"

namespace plotloom {

Reading::Reading(std::shared_ptr<const DramaManager> manager, ReaderHistory reader)
    : m_manager(std::move(manager)), m_reader(std::move(reader)), m_earlierRatings(m_reader.ratings.size())
{
    startNextStory();
}

void Reading::startNextStory()
{
    m_steps.clear();
    m_isFinished = false;
    m_plan = m_manager->bestStories(m_reader, 1).constFirst();
    tellNext();
}

void Reading::advance(std::optional<double> rating)
{
    if (m_isFinished) {
        return;
    }
    const Story told = soFar();
    m_reader.seen.add(told.toPrefix());
    if (rating) {
        m_steps.last().rating = rating;
        m_reader.ratings += PrefixRating{told.toPrefix(), *rating};
    }
    m_isFinished = passage().isEnding();
    if (!m_isFinished) {
        // In a huge book with loops the pruned search may come back empty. The last plan still holds.
        m_plan = m_manager->bestStories(m_reader, 1, told).value(0, m_plan);
        tellNext();
    }
}

Story Reading::soFar() const
{
    return {m_plan.book, m_plan.path.first(m_steps.size())};
}

void Reading::tellNext()
{
    m_steps += Step{m_plan.path.at(m_steps.size())};
    const StoryPredictor& predictor = m_manager->predictor();
    m_steps.last().predicted = predictor.predict(predictor.foldIn(m_reader.ratings), soFar().toPrefix());
}

} // namespace plotloom
