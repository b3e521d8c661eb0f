#include "views/write/book_details.h"

#include "views/common/live_line.h"
#include "views/common/live_text.h"
#include "views/common/widgets.h"
#include "views/write/dictionary.h"

#include <QComboBox>
#include <QToolButton>

namespace plotloom {

BookDetails::BookDetails(Studio& studio)
    : BookPane(studio), m_name(new LiveLine("bookTitle", Tr::tr("Book name"))),
      m_dictionary(named(new QComboBox, "dictionary", Tr::tr("Spelling"))),
      m_notes(named(new QComboBox, "notes", Tr::tr("Notes"))),
      m_note(new LiveText(studio.document(), "noteText", Tr::tr("Text of the note")))
{
    m_name->setFont(theme::font(theme::Text::Title));
    m_dictionary->addItem(Tr::tr("Not checked"), QString());
    for (const QString& name : Dictionary::installed()) {
        m_dictionary->addItem(QLocale(name).nativeLanguageName() + " (" + name + ')', name);
    }
    m_dictionary->setToolTip(Tr::tr("Install a hunspell dictionary to have its language listed here."));
    for (QComboBox* box : {m_dictionary, m_notes}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_note->setFont(theme::font(theme::Text::Prose));
    QToolButton* add = makeToolButton("addNote", Tr::tr("Add a note…"), "plus-lg");
    QToolButton* remove = makeToolButton("removeNote", Tr::tr("Remove this note"), "trash");
    m_removeNote = remove;

    QVBoxLayout* layout = stackIn(this, 0, theme::smallGap + 2);
    layout->addWidget(m_name);
    layout->addWidget(makeHint(
        Tr::tr("No passage is selected. Click one to edit it, or double-click the canvas for a new one.")));
    layout->addWidget(makeLabel(m_dictionary->accessibleName(), theme::Text::Strong));
    layout->addWidget(m_dictionary);
    layout->addLayout(
        rowOf({makeLabel(Tr::tr("Front matter and notes"), theme::Text::Strong), nullptr, remove, add}));
    layout->addWidget(m_notes);
    layout->addWidget(m_note, 1);
    layout->addStretch();

    connect(m_name, &LiveLine::edited, this, &BookDetails::commitName);
    connect(m_dictionary, &QComboBox::activated, this, [this] {
        edit(Tr::tr("Change spelling"),
             [this](Book& book) { book.metadata[dictionaryKey] = m_dictionary->currentData().toString(); });
    });
    connect(m_notes, &QComboBox::activated, this, &BookDetails::showNote);
    connect(m_note, &LiveText::edited, this, [this](const QString& text) {
        edit(
            Tr::tr("Edit note"), [&](Book& book) { book.notes[m_notes->currentIndex()].text = text; },
            m_note->gesture());
    });
    connect(remove, &QToolButton::clicked, this, [this] {
        edit(Tr::tr("Remove note"), [this](Book& book) { book.notes.removeAt(m_notes->currentIndex()); });
    });
    connect(add, &QToolButton::clicked, this, [this] {
        askForText(this, Tr::tr("Add a note"), Tr::tr("What is the note called?"), {},
                   [this](const QString& name) {
                       edit(Tr::tr("Add note"),
                            [&](Book& book) { book.notes += Note{unusedName(name, namesOf(book.notes))}; });
                       showNote(book().notes.size() - 1);
                   });
    });
}

void BookDetails::refresh(bool isAnother)
{
    const QList<Note>& notes = book().notes;
    m_name->showText(book().name, isAnother);
    m_dictionary->setCurrentIndex(std::max(0, m_dictionary->findData(Dictionary::nameFor(book()))));
    const int note = isAnother ? 0 : std::min(std::max(m_notes->currentIndex(), 0), int(notes.size()) - 1);
    m_notes->clear();
    m_notes->addItems(namesOf(notes));
    m_notes->setCurrentIndex(note);
    m_note->showText(notes.value(note).text, isAnother);
    for (QWidget* widget : QWidgetList{m_notes, m_removeNote, m_note}) {
        widget->setVisible(!notes.isEmpty());
    }
}

void BookDetails::showNote(qsizetype note)
{
    m_notes->setCurrentIndex(int(note));
    m_note->showText(book().notes.value(note).text, true);
}

void BookDetails::commitName(bool isFinished)
{
    if (!studio().currentBook()) {
        return;
    }
    const QString name = m_name->text().simplified();
    const bool isTaken = name != book().name && namesOf(studio().project().books).contains(name);
    if (isTaken && isFinished) {
        Q_EMIT studio().reported(
            {{Severity::Error, "name-taken", m_name->textBefore(),
              Tr::tr("Another book is already named “%1”.").arg(name), Tr::tr("Choose another name.")}});
    }
    edit(
        Tr::tr("Rename book"),
        [&](Book& book) { book.name = isTaken || name.isEmpty() ? m_name->textBefore() : name; },
        m_name->gesture(studio().document()));
    refresh(false);
}

void BookDetails::edit(const QString& description, const std::function<void(Book&)>& change, int gesture)
{
    Book changed = book();
    change(changed);
    studio().editBook(description, changed, gesture);
}

} // namespace plotloom
