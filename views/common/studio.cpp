#include "views/common/studio.h"

namespace plotloom {
namespace {

template <typename Thing, typename ThingId>
const Thing* selectedOrFirst(const QList<Thing>& things, ThingId id)
{
    const Thing* selected = findById(things, id);
    return selected || things.isEmpty() ? selected : &things.first();
}

} // namespace

Studio::Studio(const Registry& registry, Jobs& jobs, const QString& path, const Project& project)
    : m_registry(registry), m_jobs(jobs), m_document(path, project)
{
    m_undoGroup.addStack(m_document.undoStack());
    m_undoGroup.setActiveStack(m_document.undoStack());
    connect(&m_document, &Document::changed, this, &Studio::selectAdded);
    connect(&m_document, &Document::saveFailed, this,
            [this](const Diagnostic& why) { Q_EMIT reported({why}); });
}

const Book* Studio::currentBook() const
{
    return selectedOrFirst(project().books, m_selection.book());
}

const Curve* Studio::currentCurve() const
{
    return selectedOrFirst(project().curves, m_selection.curve());
}

Jobs::Handle Studio::run(const QString& title, const UseCase& useCase)
{
    return m_jobs.run(
        title, this,
        [useCase, snapshot = project()](Progress& progress) { return useCase(snapshot, progress); },
        [this](const Result<Outcome>& outcome) { accept(outcome); });
}

void Studio::accept(const Result<Outcome>& outcome)
{
    if (!outcome) {
        Q_EMIT reported({outcome.error()});
        return;
    }
    m_document.commit(outcome->edit);
    Q_EMIT reported(outcome->warnings);
    Q_EMIT summarised(outcome->summary);
}

/// Brings what changed into view, so that an undo is never silent.
void Studio::selectAdded(const Edit& edit)
{
    for (const Change& change : edit.changes) {
        if (const auto* books = std::get_if<Exchange<Book>>(&change); books && !books->after.isEmpty()) {
            m_selection.select(books->after.first().id);
        } else if (const auto* curves = std::get_if<Exchange<Curve>>(&change);
                   curves && !curves->after.isEmpty()) {
            m_selection.select(curves->after.first().id);
        } else if (const auto* passages = std::get_if<PassageExchange>(&change);
                   passages && !passages->after.isEmpty() &&
                   (passages->book != m_selection.book() ||
                    !findById(passages->after, m_selection.passage()))) {
            m_selection.select(passages->book, passages->after.first().id);
        }
    }
}

} // namespace plotloom
