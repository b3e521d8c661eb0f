#include "views/common/document.h"

#include "model/project/project_file.h"

namespace plotloom {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const Edit& edit, int gesture)
        : QUndoCommand(QString(edit.description).replace('&', "&&")), m_document(document), m_edit(edit),
          m_gesture(gesture)
    {
    }

    void redo() override { m_document.apply(m_edit); }
    void undo() override { m_document.apply(m_edit.inverse()); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand* later) override
    {
        m_edit.absorb(static_cast<const Command*>(later)->m_edit);
        return true;
    }

private:
    Document& m_document;
    Edit m_edit;
    int m_gesture;
};

Document::Document(QString path, Project project) : m_path(std::move(path)), m_project(std::move(project)) {}

Document::~Document()
{
    blockSignals(true);
    flush();
}

bool Document::flush()
{
    save();
    // A finished write reports through an event, which also starts the next.
    while (m_beingSaved > 0) {
        m_writer.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
    return m_unsaved.isEmpty();
}

void Document::commit(const Edit& edit, int gesture)
{
    if (!edit.changes.isEmpty()) {
        m_undoStack.push(new Command(*this, edit, gesture));
    }
}

void Document::apply(const Edit& edit)
{
    edit.applyTo(m_project);
    m_unsaved += edit.changes;
    save();
    Q_EMIT changed(edit);
}

void Document::save()
{
    if (m_beingSaved > 0 || m_unsaved.isEmpty()) {
        return;
    }
    m_beingSaved = m_unsaved.size();
    m_writer.start([this, path = m_path, edit = Edit{{}, m_unsaved}] {
        QMetaObject::invokeMethod(this, [this, result = writeEdit(path, edit)] { finishSaving(result); });
    });
}

void Document::finishSaving(const Result<void>& result)
{
    const qsizetype written = std::exchange(m_beingSaved, 0);
    if (result) {
        m_unsaved.remove(0, written);
        save();
        return;
    }
    Diagnostic diagnostic = result.error();
    diagnostic.details +=
        Tr::tr("Your latest changes are not saved. File › Save a copy keeps them elsewhere.");
    Q_EMIT saveFailed(diagnostic);
}

} // namespace plotloom
