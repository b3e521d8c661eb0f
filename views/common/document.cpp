#include "views/common/document.h"

#include "model/project/conflicts.h"
#include "model/project/file/shared_file.h"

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

/// What came of one visit to the file.
struct Document::Report {
    qsizetype written = 0; ///< How many of the unsaved changes.
    bool isConflict = false;
    Result<Edit> theirs;
    Project stored;
};

Document::Document(QString path, Project project)
    : m_path(std::move(path)), m_project(std::move(project)),
      m_file(std::make_unique<SharedFile>(m_path, m_project))
{
    constexpr int watchMs = 400;
    connect(&m_watch, &QTimer::timeout, this, &Document::synchronise);
    m_watch.start(watchMs);
}

Document::~Document()
{
    blockSignals(true);
    flush();
}

bool Document::flush()
{
    // A finished visit reports through an event, which also starts the next.
    const auto finish = [this] {
        while (m_isSynchronising) {
            m_writer.waitForDone();
            QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
        }
    };
    finish();
    const auto isSafe = [this] {
        return m_unsaved.isEmpty() && (m_lastFailure.isEmpty() || m_lastFailure == "project-in-use");
    };
    if (!isSafe()) {
        synchronise();
        finish();
    }
    return isSafe();
}

void Document::commit(const Edit& edit, int gesture)
{
    if (!edit.changes.isEmpty()) {
        m_undoStack.push(new Command(*this, edit, gesture));
    }
}

void Document::keep(const Edit& edit)
{
    edit.applyTo(m_project);
    m_unsaved += edit.changes;
    synchronise();
    Q_EMIT changed(edit);
}

void Document::apply(const Edit& edit)
{
    // The user is told again that this edit, too, is not saved.
    m_lastFailure.clear();
    keep(edit);
    Q_EMIT edited(edit);
}

void Document::synchronise()
{
    if (std::exchange(m_isSynchronising, true)) {
        return;
    }
    m_writer.start([this, edit = Edit{{}, m_unsaved}] {
        Report report;
        if (!edit.changes.isEmpty()) {
            report.theirs = m_file->write(edit);
            report.written = report.theirs ? edit.changes.size() : 0;
            report.isConflict = !report.theirs && report.theirs.error().code == changedElsewhere;
        }
        if (edit.changes.isEmpty() || report.isConflict) {
            report.theirs = m_file->catchUp();
        }
        report.stored = m_file->project();
        QMetaObject::invokeMethod(this, [this, report] { finishSynchronising(report); });
    });
}

void Document::finishSynchronising(const Report& report)
{
    m_isSynchronising = false;
    if (!report.theirs) {
        Diagnostic why = report.theirs.error();
        if (why.code == "missing-file") {
            why.message = Tr::tr("The project's file has been moved or removed.");
            why.remedy = Tr::tr("If it is put back, saving goes on.");
        }
        why.details +=
            m_unsaved.isEmpty()
                ? Tr::tr("All of the project is still here. File › Save a copy keeps it elsewhere.")
                : Tr::tr("Your latest changes are not saved. File › Save a copy keeps them elsewhere.");
        if (std::exchange(m_lastFailure, why.code) != why.code) {
            why.code = "not-saved";
            Q_EMIT saveFailed(why);
        }
        return;
    }
    m_lastFailure.clear();
    m_unsaved.remove(0, report.written);
    Edit news = *report.theirs;
    std::optional<Diagnostic> conflict;
    if (report.isConflict || !news.changes.isEmpty()) {
        const Settlement settlement = settle(report.stored, m_project, m_unsaved);
        conflict = settlement.conflict;
        if (conflict) {
            news.changes = Edit{{}, m_unsaved}.inverse().changes + news.changes + settlement.changes;
            m_unsaved = settlement.changes;
            m_undoStack.clear();
        }
        m_project = report.stored;
        Edit{{}, m_unsaved}.applyTo(m_project);
    }
    if (!m_unsaved.isEmpty()) {
        synchronise();
    }
    if (!news.changes.isEmpty()) {
        Q_EMIT changed(news);
    }
    if (conflict) {
        Q_EMIT saveFailed(*conflict);
    }
}

} // namespace plotloom
