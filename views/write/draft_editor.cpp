#include "views/write/draft_editor.h"

#include "model/prose/review.h"
#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"
#include "views/write/source_view.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>

namespace plotloom {
namespace {

QString questionOn(const Mark& mark)
{
    const QString question = mark.kind == Mark::Kind::Heading ? Tr::tr("Does passage %1 start here?")
                                                              : Tr::tr("Is this a link to %1?");
    const QString assumption = mark.isAccepted ? Tr::tr("Assumed: yes.") : Tr::tr("Assumed: no.");
    return question.arg(excerpt(mark.name)) + ' ' + assumption + ' ' + mark.doubt;
}

} // namespace

class DraftEditor::Change : public QUndoCommand {
public:
    Change(DraftEditor& editor, const QString& description, Draft other)
        : QUndoCommand(description), m_editor(editor), m_other(std::move(other))
    {
    }

    void redo() override { m_editor.showDraft(std::exchange(m_other, m_editor.m_draft)); }
    void undo() override { redo(); }

private:
    DraftEditor& m_editor;
    Draft m_other;
};

DraftEditor::DraftEditor(const Draft& draft, Diagnostics notices)
    : m_draft(draft), m_notices(std::move(notices)), m_source(new SourceView),
      m_queueTitle(makeLabel({}, theme::Text::Strong)), m_queue(new QListWidget)
{
    stackIn(this)->addWidget(
        new Panes("draft", Qt::Vertical, {{makeSourcePane(), 70}, {makeQueuePane(), 30}}));
    // Queued, because a stack also reports a change while it is being destroyed.
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &DraftEditor::changed, Qt::QueuedConnection);
    connect(m_queue, &QListWidget::currentRowChanged, this, &DraftEditor::showEntry);
    // The row may be the current one already.
    connect(m_queue, &QListWidget::clicked, this, &DraftEditor::showEntry);
    connect(m_queue, &QListWidget::activated, this, &DraftEditor::showEntry);
    connect(m_source, &QPlainTextEdit::cursorPositionChanged, this,
            [this] { Q_EMIT cursorEntered(review::passageAt(m_draft, m_source->textCursor().position())); });
    showDraft(draft);
}

QPushButton* DraftEditor::addTool(const QString& objectName, const QString& text, const QString& key,
                                  const QString& help, const std::function<void()>& use)
{
    QPushButton* button = makeButton(objectName, Tr::tr("%1 (%2)").arg(text, key));
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, use);
    connect(new QShortcut(QKeySequence(key), button), &QShortcut::activated, button, &QPushButton::click);
    return button;
}

QWidget* DraftEditor::makeSourcePane()
{
    const auto cursor = [this] { return m_source->textCursor().selectionStart(); };
    auto* tools = new HeaderBar;
    tools->add(addTool("split", Tr::tr("Split"), Tr::tr("S"), Tr::tr("Start a new passage at the cursor"),
                       [this] { askToSplit(); }));
    tools->add(addTool(
        "merge", Tr::tr("Merge"), Tr::tr("M"), Tr::tr("Join the passage at the cursor to the one before"),
        [this, cursor] { apply(Tr::tr("Merge passages"), review::merge(m_draft, cursor())); }));
    tools->add(addTool("link", Tr::tr("Link"), Tr::tr("L"),
                       Tr::tr("Make the selected text lead to a passage"), [this] { askToLink(); }));
    tools->add(addTool("unlink", Tr::tr("Unlink"), Tr::tr("U"),
                       Tr::tr("Make the link at the cursor plain text"),
                       [this, cursor] { apply(Tr::tr("Remove link"), review::unlink(m_draft, cursor())); }));
    addSearch(tools);

    auto* pane = new QWidget;
    QVBoxLayout* layout = stackIn(pane);
    layout->addWidget(tools);
    layout->addWidget(m_source, 1);
    tools->setHidden(m_draft.marks.isEmpty());
    if (m_draft.marks.isEmpty()) {
        QLabel* hint = makeHint(Tr::tr("This file states its own passages and links, so there is nothing to "
                                       "split, merge or relink. You can edit them once the book is added."));
        hint->setObjectName("statedGraph");
        hint->setWordWrap(true);
        auto* bar = new HeaderBar;
        bar->add(hint, 1);
        layout->insertWidget(0, bar);
    }
    return pane;
}

void DraftEditor::addSearch(HeaderBar* bar)
{
    auto* field = named(new QLineEdit, "sourceSearch", Tr::tr("Find in the source"));
    field->setPlaceholderText(field->accessibleName());
    field->setToolTip(Tr::tr("Return finds the next. Escape goes back to the source."));
    QAction* missing = field->addAction(theme::icon(Severity::Warning), QLineEdit::TrailingPosition);
    missing->setObjectName("notInSource");
    missing->setText(Tr::tr("Not found"));
    missing->setVisible(false);
    bar->add(field, 1);

    const auto find = [this, field, missing](int skipped) {
        missing->setVisible(
            !m_source->revealWords(field->text(), m_source->textCursor().selectionStart() + skipped));
    };
    connect(field, &QLineEdit::textEdited, this, [find] { find(0); });
    connect(field, &QLineEdit::returnPressed, this, [find] { find(1); });
    connect(new QShortcut(QKeySequence::Find, field), &QShortcut::activated, field, [field] {
        field->setFocus();
        field->selectAll();
    });
    auto* leave = new QShortcut(QKeySequence(Qt::Key_Escape), field);
    leave->setContext(Qt::WidgetShortcut);
    connect(leave, &QShortcut::activated, m_source, qOverload<>(&QWidget::setFocus));
}

QWidget* DraftEditor::makeQueuePane()
{
    m_queue->setObjectName("doubts");
    m_queue->setAccessibleName(Tr::tr("Doubts"));
    m_queue->setProperty("role", "queue");
    m_queue->setFrameShape(QFrame::NoFrame);
    m_queue->setWordWrap(true);
    m_queue->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_verdicts = {addTool("accept", Tr::tr("Yes"), Tr::tr("Y"), Tr::tr("Accept this heading or link"),
                          [this] { decide(true); }),
                  addTool("reject", Tr::tr("No"), Tr::tr("N"), Tr::tr("Reject this heading or link"),
                          [this] { decide(false); })};
    auto* header = new HeaderBar;
    header->add(m_queueTitle, 1);
    for (QPushButton* verdict : std::as_const(m_verdicts)) {
        header->add(verdict);
    }
    auto* pane = new QWidget;
    QVBoxLayout* layout = stackIn(pane);
    layout->addWidget(header);
    layout->addWidget(m_queue, 1);
    return pane;
}

void DraftEditor::apply(const QString& description, const Result<Draft>& draft)
{
    Q_EMIT refused(draft ? Diagnostics() : Diagnostics{draft.error()});
    if (draft) {
        m_undoStack.push(new Change(*this, description, *draft));
    }
}

void DraftEditor::showDraft(const Draft& draft)
{
    m_draft = draft;
    m_source->setDraft(draft);

    QList<Entry> doubts;
    for (qsizetype mark = 0; mark < draft.marks.size(); ++mark) {
        if (!draft.marks[mark].doubt.isEmpty()) {
            doubts += Entry{questionOn(draft.marks[mark]), mark};
        }
    }
    // Only settling a doubt moves on to the next; other changes leave the source where it is.
    const bool movesOn = std::exchange(m_doubts, doubts).size() != doubts.size() && !doubts.isEmpty();
    fillQueue();
    if (movesOn) {
        m_queue->setCurrentRow(std::min(m_queue->currentRow(), int(doubts.size()) - 1));
        showEntry();
    }
}

void DraftEditor::listUnreferenced(const Book& book)
{
    QList<Entry> entries;
    for (qsizetype place = 0; place < book.passages.size(); ++place) {
        if (const Passage& passage = book.passages[place]; passage.tags.contains(pinnedTag)) {
            entries +=
                Entry{.text = Tr::tr("Nothing leads to passage %1. Link the words that should. If readers "
                                     "work its number out, give it a secret link once the book is added.")
                                  .arg(passage.name),
                      .place = place};
        }
    }
    if (std::exchange(m_unreferenced, entries) != entries) {
        fillQueue();
    }
}

void DraftEditor::fillQueue()
{
    QStringList texts;
    for (const Entry& entry : m_doubts + m_unreferenced) {
        texts += entry.text;
    }
    for (Diagnostic notice : std::as_const(m_notices)) {
        notice.place = QFileInfo(notice.place).fileName();
        texts += inOneLine({notice});
    }
    const int row = std::max(0, m_queue->currentRow());
    const QSignalBlocker blocker(m_queue);
    m_queue->clear();
    m_queue->addItems(texts);
    m_queue->setCurrentRow(std::min(row, int(texts.size()) - 1));
    m_queueTitle->setText(texts.isEmpty() ? Tr::tr("Nothing is in doubt")
                                          : Tr::tr("%n thing(s) to check", nullptr, int(texts.size())));
    for (QPushButton* verdict : std::as_const(m_verdicts)) {
        verdict->setHidden(m_doubts.isEmpty());
        verdict->setEnabled(currentEntry().mark >= 0);
    }
    showQueue(!texts.isEmpty());
}

void DraftEditor::showQueue(bool isShown)
{
    if (!isShown && m_queue->hasFocus()) {
        m_source->setFocus();
    }
    passFocusOn(this, isShown ? static_cast<QWidget*>(m_queue) : m_source);
    m_queue->setEnabled(isShown);
    m_queue->setMaximumHeight(isShown ? QWIDGETSIZE_MAX : 0);
    // An empty queue is only its title, and the source takes the room.
    m_queue->parentWidget()->setMaximumHeight(isShown ? QWIDGETSIZE_MAX
                                                      : m_queueTitle->parentWidget()->sizeHint().height());
}

DraftEditor::Entry DraftEditor::currentEntry() const
{
    return (m_doubts + m_unreferenced).value(m_queue->currentRow());
}

void DraftEditor::showEntry()
{
    const Entry entry = currentEntry();
    for (QPushButton* verdict : std::as_const(m_verdicts)) {
        verdict->setEnabled(entry.mark >= 0);
    }
    const qsizetype mark = review::headings(m_draft).value(entry.place, entry.mark);
    if (mark >= 0) {
        m_source->reveal(m_draft.marks.at(mark).span);
    }
}

void DraftEditor::decide(bool isAccepted)
{
    if (const qsizetype mark = currentEntry().mark; mark >= 0) {
        apply(isAccepted ? Tr::tr("Accept") : Tr::tr("Reject"), review::decide(m_draft, mark, isAccepted));
    }
}

void DraftEditor::askToSplit()
{
    const qsizetype offset = m_source->textCursor().selectionStart();
    const QList<qsizetype> headings = review::headings(m_draft);
    const int previous =
        m_draft.marks.value(headings.value(review::passageAt(m_draft, offset), -1)).name.toInt();
    askForText(this, Tr::tr("Split passage"), Tr::tr("What is the new passage's number or name?"),
               QString::number(previous + 1), [this, offset](const QString& name) {
                   apply(Tr::tr("Split passage"), review::split(m_draft, offset, name));
               });
}

void DraftEditor::askToLink()
{
    const TextSpan span = m_source->chosenSpan();
    const QString words = excerpt(m_draft.text.mid(span.start, span.length));
    if (words.isEmpty()) {
        apply({}, review::link(m_draft, {span.start, 0}, {}));
        return;
    }
    askForText(
        this, Tr::tr("Link"), Tr::tr("Which passage should “%1” lead to?").arg(words), words,
        [this, span](const QString& target) { apply(Tr::tr("Link"), review::link(m_draft, span, target)); });
}

void DraftEditor::revealPassage(qsizetype place, const QString& name)
{
    if (const qsizetype mark = review::headings(m_draft).value(place, -1); mark >= 0) {
        m_source->reveal(m_draft.marks.at(mark).span);
        return;
    }
    // Without marks, look for the name as formats usually declare it.
    for (const QString& lead : {QString(":: "), QString("name=\""), QString("\"name\": \""), QString()}) {
        if (const qsizetype found = m_draft.text.indexOf(lead + name); found >= 0) {
            m_source->reveal({found + lead.size(), name.size()});
            return;
        }
    }
}

} // namespace plotloom
