#include "views/write/passage_editor.h"

#include "model/story/editing.h"
#include "model/story/layout.h"
#include "model/story/links.h"
#include "model/story/style_labels.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace plotloom {
namespace {

/// Unlike toPlainText(), this keeps no-break spaces.
QString textOf(const QPlainTextEdit& editor)
{
    return editor.document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

QString describeStyles(const StyleLabel& styles)
{
    QStringList keys = styles.keys();
    keys.removeIf([&](const QString& key) { return styles[key] < 0.1; });
    std::ranges::stable_sort(keys, std::greater(), [&](const QString& key) { return styles[key]; });
    QStringList parts;
    for (const QString& key : std::as_const(keys)) {
        parts += Tr::tr("%1 %2%").arg(playStyleName(key)).arg(std::round(100 * styles[key]));
    }
    return parts.isEmpty() ? QString() : Tr::tr("Play styles: %1").arg(parts.join(", "));
}

} // namespace

PassageEditor::PassageEditor(Studio& studio)
    : m_studio(studio), m_nothingSelected(makeHint(Tr::tr("Click a passage in the graph to edit it."))),
      m_fields(new QWidget), m_name(new QLineEdit), m_text(new QPlainTextEdit),
      m_choicesTitle(makeLabel(Tr::tr("Choices"), theme::Text::Strong)), m_choices(new QListWidget),
      m_isEnding(new QCheckBox(Tr::tr("Stories are meant to end here"))), m_styles(makeHint())
{
    setProperty("role", "pane");
    setMinimumWidth(300);
    m_nothingSelected->setAlignment(Qt::AlignCenter);
    m_name->setObjectName("passageName");
    m_name->setAccessibleName(Tr::tr("Passage name"));
    m_name->setFont(theme::font(theme::Text::Title));
    m_text->setObjectName("passageText");
    m_text->setAccessibleName(Tr::tr("Passage text"));
    m_text->setFont(theme::font(theme::Text::Prose));
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_text->document()->setDocumentMargin(theme::smallGap + 2);
    m_choices->setObjectName("choices");
    m_choices->setAccessibleName(m_choicesTitle->text());
    m_choices->setProperty("role", "queue");
    m_choices->setIconSize({16, 16});
    m_choices->setFrameShape(QFrame::NoFrame);
    m_choices->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_isEnding->setObjectName("isEnding");
    QLabel* linkHint = makeHint(Tr::tr("To add a choice, type [[the name of a passage]]."));
    linkHint->setFont(theme::font(theme::Text::Small));
    m_styles->setFont(linkHint->font());

    QVBoxLayout* fields = stackIn(m_fields, 0, theme::smallGap + 2);
    fields->addWidget(m_name);
    fields->addWidget(m_text, 1);
    for (QWidget* widget : QWidgetList{linkHint, m_choicesTitle, m_choices, m_isEnding, m_styles}) {
        fields->addWidget(widget);
    }
    QVBoxLayout* layout = stackIn(this, theme::gap);
    layout->addWidget(m_nothingSelected);
    layout->addWidget(m_fields);

    m_name->installEventFilter(this);
    m_text->installEventFilter(this);
    connect(m_name, &QLineEdit::editingFinished, this, &PassageEditor::commitName);
    connect(m_text, &QPlainTextEdit::textChanged, this, &PassageEditor::commitText);
    connect(m_isEnding, &QCheckBox::clicked, this, &PassageEditor::commitEnding);
    connect(
        m_choices, &QListWidget::activated, this, [this](const QModelIndex& index) { follow(index.row()); },
        Qt::QueuedConnection);
}

const Passage* PassageEditor::passage() const
{
    const Book* book = findById(m_studio.project().books, m_shown.first);
    return book ? book->find(m_shown.second) : nullptr;
}

void PassageEditor::refresh()
{
    const std::pair selected(m_studio.selection().book(), m_studio.selection().passage());
    if (std::exchange(m_shown, selected) != selected) {
        m_typing = m_studio.document().newGesture();
        const QSignalBlocker blocker(m_text);
        m_text->clear();
    }
    const Passage* shown = passage();
    m_fields->setVisible(shown);
    m_nothingSelected->setVisible(!shown);
    if (!shown) {
        return;
    }
    if (m_name->text() != shown->name) {
        m_name->setText(shown->name);
        m_name->setCursorPosition(0);
    }
    showText(*shown);
    showChoices(*shown);
    m_isEnding->setChecked(shown->tags.contains(endingTag));
    m_isEnding->setVisible(shown->isEnding() || m_isEnding->isChecked());
    m_styles->setText(describeStyles(shown->styles));
    m_styles->setVisible(!m_styles->text().isEmpty());
}

void PassageEditor::showText(const Passage& passage)
{
    const QSignalBlocker blocker(m_text);
    if (const QString old = textOf(*m_text); old != passage.text) {
        // After an undo the cursor goes to where the text differs, and further typing is a new step.
        m_text->setPlainText(passage.text);
        QTextCursor cursor = m_text->textCursor();
        cursor.setPosition(int(std::ranges::mismatch(old, passage.text).in1 - old.begin()));
        m_text->setTextCursor(cursor);
        m_typing = m_studio.document().newGesture();
    }
    QList<TextSpan> spans;
    for (const Link& link : findLinks(passage.text)) {
        spans += link.whole;
    }
    for (const Choice& choice : passage.choices) {
        spans += choice.mentions;
    }
    QList<QTextEdit::ExtraSelection> highlights;
    for (const TextSpan& span : std::as_const(spans)) {
        QTextEdit::ExtraSelection& highlight =
            highlights.emplaceBack(QTextEdit::ExtraSelection{QTextCursor(m_text->document())});
        highlight.cursor.setPosition(int(span.start));
        highlight.cursor.setPosition(int(span.end()), QTextCursor::KeepAnchor);
        highlight.format.setForeground(theme::colours().accent);
        highlight.format.setBackground(theme::colours().accentWash);
    }
    m_text->setExtraSelections(highlights);
}

void PassageEditor::showChoices(const Passage& passage)
{
    const QIcon leads = theme::icon("arrow-right", theme::colours().accent);
    const QIcon creates = theme::icon("plus-lg", theme::colours().error);
    m_choices->clear();
    for (const Choice& choice : passage.choices) {
        auto* item = new QListWidgetItem(choice.to ? leads : creates,
                                         choice.to ? choice.target : Tr::tr("Create “%1”").arg(choice.target),
                                         m_choices);
        item->setToolTip(plainToolTip(
            choice.label + '\n' +
            (choice.to ? Tr::tr("Double-click to go there.") : Tr::tr("Double-click to create it."))));
    }
    m_choices->setFixedHeight(std::min(m_choices->count(), 5) * std::max(0, m_choices->sizeHintForRow(0)));
    m_choices->setVisible(!passage.isEnding());
    m_choicesTitle->setVisible(!passage.isEnding());
}

void PassageEditor::commit(const QString& description, const Result<QList<Passage>>& passages, int gesture)
{
    if (passages) {
        const Book& book = *findById(m_studio.project().books, m_shown.first);
        m_studio.document().commit(passageEdit(description, book, *passages), gesture);
    } else {
        Q_EMIT m_studio.reported({passages.error()});
        refresh();
    }
}

void PassageEditor::commitName()
{
    const QString name = m_name->text().simplified();
    if (const Passage* shown = passage(); shown && m_name->isModified() && name != shown->name) {
        m_name->setModified(false);
        commit(Tr::tr("Rename passage"), renamePassage(*m_studio.currentBook(), shown->id, name));
    }
}

void PassageEditor::commitText()
{
    if (const Passage* shown = passage(); shown && shown->text != textOf(*m_text)) {
        commit(Tr::tr("Edit text"), QList{withText(*m_studio.currentBook(), *shown, textOf(*m_text))},
               m_typing);
    }
}

void PassageEditor::commitEnding(bool isEnding)
{
    Passage changed = *passage();
    changed.tags.removeAll(endingTag);
    if (isEnding) {
        changed.tags += endingTag;
    }
    commit(Tr::tr("Mark ending"), QList{changed});
}

void PassageEditor::follow(int choice)
{
    const Passage* shown = passage();
    if (!shown || choice >= shown->choices.size()) {
        return;
    }
    const Book book = *m_studio.currentBook();
    const Choice followed = shown->choices[choice];
    if (!followed.to) {
        commit(Tr::tr("Create passage"), createPassage(book, followed.target, freeSpotBelow(book, *shown)));
    }
    if (const PassageId target = m_studio.currentBook()->idsByName().value(followed.target)) {
        m_studio.selection().select(book.id, target);
    }
}

bool PassageEditor::eventFilter(QObject* watched, QEvent* event)
{
    // Undo belongs to the document. Only a name that is still being typed is the field's own to undo.
    if (event->type() == QEvent::ShortcutOverride && (watched == m_text || !m_name->isModified())) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
    }
    if (event->type() == QEvent::FocusIn) {
        m_typing = m_studio.document().newGesture();
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace plotloom
