#include "views/write/ratings_watch.h"

#include "model/project/stories/rated_prefixes.h"

namespace plotloom {

// The delay lets a link be broken for a moment while it is being retyped.
RatingsWatch::RatingsWatch(Studio& studio)
    : m_studio(studio), m_counting(studio.jobs(), 600), m_reported(studio.project().books)
{
    connect(&studio.document(), &Document::changed, this, &RatingsWatch::look);
}

void RatingsWatch::look()
{
    const Project& project = m_studio.project();
    if (project.ratingBatches.isEmpty() || project.books == m_reported) {
        m_counting.cancel();
        m_reported = project.books;
        return;
    }
    m_counting.request(
        [project, earlier = m_reported](Progress& /*progress*/) {
            Diagnostics notes;
            for (const Book& after : project.books) {
                if (const Book* before = findById(earlier, after.id); before && *before != after) {
                    notes += ratingsCutOff(project.ratingBatches, *before, after);
                }
            }
            return notes;
        },
        [this, books = project.books](const Diagnostics& notes) {
            m_reported = books;
            if (!notes.isEmpty()) {
                Q_EMIT m_studio.reported(notes);
            }
        });
}

} // namespace plotloom
