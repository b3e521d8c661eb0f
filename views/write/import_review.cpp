#include "views/write/import_review.h"

#include "model/project/books/book_transfer.h"
#include "model/project/overview.h"
#include "model/story/layout.h"
#include "views/common/focus.h"
#include "views/common/graph/graph_view.h"
#include "views/common/panes.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/write/draft_editor.h"

#include <QLineEdit>

namespace plotloom {
namespace {

/// Builds the book anew from a draft that the author has changed. The doubts have been seen, so they go.
ImportedBooks settled(ImportedBooks imported)
{
    if (imported.draft) {
        const Book& read = imported.books.constFirst();
        Book book = buildBook(*imported.draft);
        book.name = read.name;
        book.metadata = read.metadata;
        return {{book}};
    }
    return {imported.books};
}

/// The queue has a row for each section that nothing leads to, which follows the mending as a notice cannot.
Diagnostics noticesOf(const ImportedBooks& imported)
{
    Diagnostics notices = imported.doubts;
    notices.removeIf(
        [&](const Diagnostic& notice) { return imported.draft && notice.code == "secret-sections"; });
    return notices;
}

} // namespace

ImportReview::ImportReview(Studio& studio, const ImportedBooks& imported, const QString& source)
    : m_studio(studio), m_imported(imported), m_building(studio.jobs(), 0), m_name(new QLineEdit),
      m_book(new Picker("importedBook")), m_size(makeHint()),
      m_editor(new DraftEditor(imported.draft.value_or(Draft{.text = source}), noticesOf(imported))),
      m_graph(new GraphView("reviewGraph", GraphView::Mode::Select))
{
    QVBoxLayout* layout = stackIn(this);
    layout->addWidget(makeHeader());
    layout->addWidget(new Panes("review", Qt::Horizontal, {{m_editor, 52}, {m_graph, 48}}), 1);
    passFocusOn(this, m_editor);
    studio.undoGroup().addStack(m_editor->undoStack());

    connect(m_book, &QComboBox::activated, this, &ImportReview::preview);
    connect(m_editor, &DraftEditor::changed, this, &ImportReview::preview);
    connect(m_editor, &DraftEditor::cursorEntered, this, &ImportReview::selectPlace);
    connect(m_editor, &DraftEditor::refused, &studio, &Studio::reported);
    connect(m_graph, &GraphView::passageSelected, this, [this](PassageId passage) {
        if (passage) {
            m_editor->revealPassage(m_shown.indexOf(passage), m_shown.nameOf(passage));
        }
    });
    preview();
}

QWidget* ImportReview::makeHeader()
{
    QPushButton* cancel = makeButton("cancelImport", Tr::tr("Cancel"));
    QPushButton* import = makePrimaryButton("acceptImport", Tr::tr("Add to project"), "check-lg");
    import->setShortcut(QKeySequence(Tr::tr("Ctrl+Return")));
    connect(cancel, &QPushButton::clicked, this, [this] {
        if (hasCorrections()) {
            askToDiscard(this, Tr::tr("Import"),
                         Tr::tr("Discard your corrections? They are kept only once you add the book."),
                         [this] { Q_EMIT finished(); });
        } else {
            Q_EMIT finished();
        }
    });
    connect(import, &QPushButton::clicked, this, &ImportReview::accept);

    m_name->setObjectName("bookName");
    m_name->setAccessibleName(Tr::tr("Book name"));
    m_name->setText(unusedName(m_imported.books.constFirst().name, namesOf(m_studio.project().books)));
    m_name->setCursorPosition(0);
    m_name->setFixedWidth(260);
    m_book->setAccessibleName(Tr::tr("Book"));
    m_book->addItems(namesOf(m_imported.books));
    m_size->setObjectName("importSize");

    auto* header = new HeaderBar;
    header->add(makeLabel(Tr::tr("Check the import of"), theme::Text::Strong));
    header->add(m_name);
    header->add(m_book);
    header->add(m_size, 1);
    header->add(cancel);
    header->add(import);
    (m_imported.books.size() == 1 ? static_cast<QWidget*>(m_book) : m_name)->hide();
    return header;
}

bool ImportReview::hasCorrections() const
{
    return !m_editor->undoStack()->isClean();
}

ImportedBooks ImportReview::reviewed() const
{
    ImportedBooks imported = m_imported;
    imported.draft = hasCorrections() ? std::optional(m_editor->draft()) : std::nullopt;
    return imported;
}

void ImportReview::preview()
{
    m_building.request(
        [imported = reviewed(), index = m_book->currentIndex()](Progress& /*progress*/) {
            Book book = settled(imported).books.at(index);
            book.id = {index + 1};
            placeUnplaced(book);
            return book;
        },
        [this](const Book& book) {
            m_shown = book;
            m_size->setText(describeSize(book));
            m_graph->setBook(book);
            if (m_imported.draft) {
                m_editor->listUnreferenced(book);
            }
            selectPlace(m_place);
        });
}

void ImportReview::selectPlace(qsizetype place)
{
    m_place = place;
    if (place >= 0 && place < m_shown.passages.size()) {
        m_graph->select(m_shown.passages.at(place).id);
    }
}

void ImportReview::accept()
{
    setEnabled(false);
    const QString name = m_name->isHidden() ? QString() : m_name->text().simplified();
    const Jobs::Handle job = m_studio.jobs().run(
        Tr::tr("Adding the book"), this,
        [project = m_studio.project(), imported = reviewed(), name](Progress& /*progress*/) {
            return addBooks(project, settled(imported), name);
        },
        [this](const Result<Outcome>& outcome) {
            m_studio.accept(outcome);
            if (outcome) {
                Q_EMIT finished();
            }
        });
    connect(&m_studio.jobs(), &Jobs::ended, this, [this, job](const Jobs::Handle& ended) {
        if (ended == job) {
            setEnabled(true);
        }
    });
}

void ImportReview::showEvent(QShowEvent* /*event*/)
{
    m_editor->undoStack()->setActive();
}

void ImportReview::hideEvent(QHideEvent* /*event*/)
{
    if (m_editor->undoStack()->isActive()) {
        m_studio.document().undoStack()->setActive();
    }
}

} // namespace plotloom
