#include "views/write/write_workspace.h"

#include "model/project/overview.h"
#include "model/story/layout.h"
#include "views/common/graph_view.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/write/import_review.h"
#include "views/write/passage_editor.h"

#include <QSplitter>

namespace plotloom {

WriteWorkspace::WriteWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_book(new Picker("book")), m_size(makeHint()),
      m_graph(new GraphView("bookGraph", GraphView::Mode::Arrange)), m_editor(new PassageEditor(studio))
{
    QPushButton* fit = makeButton("fit", Tr::tr("Fit"), "arrows-fullscreen");
    fit->setToolTip(Tr::tr("Show the whole book. Scroll to zoom, and drag the background to pan."));
    QPushButton* tidyUp = makeButton("tidy", Tr::tr("Lay out"), "diagram-3");
    tidyUp->setToolTip(Tr::tr("Arrange all passages in rows from the start down."));
    auto* header = new HeaderBar;
    header->addLabelled(Tr::tr("Book"), m_book);
    header->add(m_size, 1);
    for (QWidget* button : {fit, tidyUp, makeButton(actions.importBook), makeButton(actions.exportBook)}) {
        header->add(button);
    }
    QVBoxLayout* layout = stackIn(content());
    layout->addWidget(header);
    layout->addWidget(makeSplitter(Qt::Horizontal, {{m_graph, 68}, {m_editor, 32}}), 1);

    Selection& selection = studio.selection();
    connect(fit, &QPushButton::clicked, m_graph, &GraphView::fit);
    connect(tidyUp, &QPushButton::clicked, this, &WriteWorkspace::tidy);
    connect(m_book, &QComboBox::activated, this,
            [this, &selection] { selection.select(BookId{m_book->currentId()}); });
    connect(m_graph, &GraphView::passageSelected, this,
            [&studio](PassageId passage) { studio.selection().select(studio.currentBook()->id, passage); });
    connect(m_graph, &GraphView::passageMoved, this, &WriteWorkspace::movePassage);
    connect(&selection, &Selection::passageChanged, this, &WriteWorkspace::invalidate);
    connect(&studio.document(), &Document::changed, this, &WriteWorkspace::invalidate);
    connect(&actions, &ProjectActions::reviewRequested, this,
            [this](const ImportedBooks& imported, const QString& source) {
                m_imports.emplaceBack(imported, source);
                if (m_imports.size() == 1) {
                    reviewNext();
                } else {
                    Q_EMIT this->studio().summarised(
                        Tr::tr("That book is next, after the one under review."));
                }
            });
}

std::optional<Workspace::Need> WriteWorkspace::need() const
{
    return studio().currentBook() ? std::nullopt : std::optional(needForBook());
}

void WriteWorkspace::refresh()
{
    const Book& book = *studio().currentBook();
    Selection& selection = studio().selection();
    const bool isNewlyShown = BookId{m_book->currentId()} != book.id;
    m_book->list(studio().project().books, book.id);
    m_size->setText(describeSize(book));
    m_graph->setBook(book);
    if (selection.book() != book.id || (isNewlyShown && !selection.passage())) {
        selection.select(book.id, book.starts.value(0));
    }
    m_graph->select(selection.passage());
    m_editor->refresh();
}

void WriteWorkspace::movePassage(PassageId id, QPointF position)
{
    const Book& book = *studio().currentBook();
    Passage moved = *book.find(id);
    moved.position = position;
    studio().document().commit(passageEdit(Tr::tr("Move passage"), book, {moved}));
}

void WriteWorkspace::tidy()
{
    const Book before = *studio().currentBook();
    studio().jobs().run(
        Tr::tr("Laying out %1").arg(before.name), this,
        [before](Progress& /*progress*/) { return layeredLayout(before); },
        [this, before](const QList<QPointF>& positions) {
            if (!studio().project().books.contains(before)) {
                return;
            }
            QList<Passage> passages = before.passages;
            for (qsizetype i = 0; i < passages.size(); ++i) {
                passages[i].position = positions[i];
            }
            studio().document().commit(passageEdit(Tr::tr("Lay out book"), before, passages));
            m_graph->fit();
        });
}

void WriteWorkspace::reviewNext()
{
    if (m_imports.isEmpty()) {
        cover(nullptr);
        return;
    }
    auto* review = new ImportReview(studio(), m_imports.first().first, m_imports.first().second);
    connect(review, &ImportReview::finished, this, [this] {
        m_imports.removeFirst();
        reviewNext();
    });
    cover(review);
    Q_EMIT studio().workspaceRequested("story");
    review->setFocus();
}

} // namespace plotloom
