#include "views/write/write_workspace.h"

#include "model/project/overview.h"
#include "model/story/text_search.h"
#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/write/branches_pane.h"
#include "views/write/choices_pane.h"
#include "views/write/comparison_page.h"
#include "views/write/figures_panel.h"
#include "views/write/history_pane.h"
#include "views/write/import_review.h"
#include "views/write/minimap.h"
#include "views/write/outline.h"
#include "views/write/passage_editor.h"
#include "views/write/plan_dialog.h"
#include "views/write/play_pane.h"
#include "views/write/prefix_pane.h"
#include "views/write/search_pane.h"
#include "views/write/side_panel.h"
#include "views/write/variables_pane.h"

#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace plotloom {
namespace {

QString describeLength(const Book& book)
{
    qsizetype words = 0;
    for (const Passage& passage : book.passages) {
        words += countWords(passage);
    }
    return describeSize(book) + ", " + Tr::tr("%Ln word(s)", nullptr, int(words));
}

} // namespace

WorkspaceInfo WriteWorkspace::info()
{
    return {.views = {"story"},
            .title = Tr::tr("Write"),
            .help = Tr::tr("Import and edit books"),
            .icon = "pencil-square",
            .manualPage = "writing.md"};
}

WriteWorkspace::WriteWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_book(new Picker("book")), m_size(makeHint()),
      m_measuring(studio.jobs(), 150), m_canvas(new Canvas), m_outline(new Outline(*m_canvas)),
      m_editor(new PassageEditor(studio)), m_play(new PlayPane(studio)),
      m_inspector(named(new QTabWidget, "inspector", Tr::tr("Inspector"))), m_editing(studio, *m_canvas),
      m_ratingsWatch(studio), m_bookMenu(addMenu(Tr::tr("&Book"))), m_passageMenu(addMenu(Tr::tr("&Passage")))
{
    addBookCommands();
    addPassageCommands();
    addArrangeCommands();
    m_inspector->setMinimumWidth(320);
    m_inspector->addTab(m_editor, Tr::tr("Edit"));
    m_inspector->addTab(m_play, Tr::tr("Play"));
    m_inspector->addAction({}, Qt::Key_Escape, m_canvas, qOverload<>(&QWidget::setFocus))
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    QFrame* inspector = makeFrame("pane");
    stackIn(inspector)->addWidget(m_inspector);
    auto* panes =
        new Panes("write", Qt::Horizontal, {{makeSidePanel(), 21}, {makeCanvasPane(), 50}, {inspector, 29}});
    panes->setCollapsible(0, true);
    QVBoxLayout* layout = stackIn(content());
    layout->addWidget(makeHeader());
    layout->addWidget(panes, 1);
    passFocusOn(content(), m_canvas);

    Selection& selection = studio.selection();
    const auto select = [&studio](PassageId passage) {
        studio.selection().select(studio.currentBook()->id, passage);
    };
    connect(m_book, &QComboBox::activated, this,
            [this, &selection] { selection.select(BookId{m_book->currentId()}); });
    connect(m_canvas, &GraphView::passageSelected, this, select);
    connect(m_outline, &Outline::passageSelected, this, select);
    connect(m_canvas, &GraphView::selectionChanged, this, [this] {
        updateCommands();
        if (const PassageId target = m_canvas->selectedLink().second) {
            m_editor->showChoiceTo(target);
        }
    });
    connect(m_canvas, &Canvas::menuWanted, m_passageMenu, [this](QPoint at) { m_passageMenu->popup(at); });
    connect(m_editor->choices(), &ChoicesPane::linkWanted, this, [this] { m_editing.addLink(false); });
    connect(m_editor->choices(), &ChoicesPane::redirectWanted, &m_editing, &GraphEditing::redirectChoice);
    connect(m_play, &PlayPane::pathChosen, this, &WriteWorkspace::showPath);
    connect(m_inspector, &QTabWidget::currentChanged, this, [this] {
        if (m_inspector->currentWidget() != m_play) {
            showPath({});
        }
    });
    connect(actions.planBook, &QAction::triggered, this, [this, &studio] {
        Q_EMIT studio.workspaceRequested("story");
        (new PlanDialog(studio, window()))->open();
    });
    connect(m_editor, &PassageEditor::emptied, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(&studio.checks(), &LiveChecks::changed, this, &WriteWorkspace::showProblems);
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

QWidget* WriteWorkspace::makeHeader()
{
    const auto buttonFor = [this](const char* name) {
        return makeButton(m_passageMenu->findChild<QAction*>(name));
    };
    m_size->setObjectName("bookSize");
    auto* header = new HeaderBar;
    header->addLabelled(Tr::tr("Book"), m_book);
    header->add(m_size, 1);
    for (QWidget* button :
         {buttonFor("newPassage"), buttonFor("play"), makeButton(projectActions().importBook),
          makeButton(projectActions().exportBook)}) {
        header->add(button);
    }
    return header;
}

QWidget* WriteWorkspace::makeCanvasPane()
{
    new Minimap(*m_canvas);
    QLabel* hint = makeHint(Tr::tr("Double-click for a new passage. Drag from a card’s dot to link it. "
                                   "Scroll to zoom, and drag with the right button to pan."));
    hint->setFont(theme::font(theme::Text::Small));
    QFrame* footer = makeFrame("footer");
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins(theme::gap, 3, theme::smallGap, 3);
    row->setSpacing(2);
    row->addWidget(hint, 1);
    for (const char* name : {"zoomOut", "zoomIn", "fit", "tidy"}) {
        row->addWidget(makeToolButton(m_bookMenu->findChild<QAction*>(name)));
    }
    auto* pane = new QWidget;
    QVBoxLayout* layout = stackIn(pane);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(footer);
    return pane;
}

QWidget* WriteWorkspace::makeSidePanel()
{
    auto* panel = new SidePanel;
    auto* search = new SearchPane(studio());
    auto* figures = new FiguresPanel(studio());
    auto* prefixes = new PrefixPane(studio());
    auto* history = new HistoryPane(studio());
    m_bookMenu->addActions(
        {panel->addPane(m_outline, "showOutline", Tr::tr("Outline"), "list-ul", Tr::tr("Ctrl+Shift+O")),
         panel->addPane(search, "showSearch", Tr::tr("Find and replace"), "search", QKeySequence::Find),
         panel->addPane(new VariablesPane(studio()), "showVariables", Tr::tr("Variables"), "toggles",
                        Tr::tr("Ctrl+Shift+V")),
         panel->addPane(figures, "showFigures", Tr::tr("Figures"), "bar-chart", Tr::tr("Ctrl+Shift+F")),
         panel->addPane(new BranchesPane(studio()), "showBranches", Tr::tr("Who likes which branch"),
                        "people", Tr::tr("Ctrl+Shift+B")),
         panel->addPane(prefixes, "showPrefixes", Tr::tr("Prefix tree"), "list-nested",
                        Tr::tr("Ctrl+Shift+T")),
         panel->addPane(history, "showHistory", Tr::tr("History"), "clock-history", Tr::tr("Ctrl+Shift+H"))});
    addCommand(m_bookMenu, "snapshot", Tr::tr("Take a &snapshot…"), {}, Tr::tr("Ctrl+S"), Needs::Nothing,
               [history] { history->takeSnapshot(); });

    connect(panel, &SidePanel::switched, this, [this] { showPath({}); });
    connect(figures, &FiguresPanel::pathChosen, this, &WriteWorkspace::showPath);
    connect(figures, &FiguresPanel::heatChosen, m_canvas, &GraphView::showHeat);
    connect(prefixes, &PrefixPane::pathChosen, this, &WriteWorkspace::showPath);
    connect(history, &HistoryPane::comparisonWanted, this, &WriteWorkspace::compareWith);
    connect(search, &SearchPane::matchOpened, this, [this](const TextMatch& match) {
        showInspector(m_editor);
        if (match.field == TextMatch::Field::Note) {
            m_editor->showNote(match.index);
        } else if (match.field == TextMatch::Field::Text) {
            m_editor->selectInText(match.span);
        }
    });
    return panel;
}

std::optional<Workspace::Need> WriteWorkspace::need() const
{
    return studio().currentBook() ? std::nullopt : std::optional(needForBook());
}

void WriteWorkspace::refresh()
{
    const Book& book = *studio().currentBook();
    Selection& selection = studio().selection();
    const bool isNewlyShown = m_canvas->scene().book().id != book.id;
    if (book != m_canvas->scene().book()) {
        m_measuring.request([book](Progress& /*progress*/) { return describeLength(book); },
                            [this](const QString& text) { m_size->setText(text); });
        m_canvas->setBook(book);
        m_outline->refresh();
    }
    m_book->list(studio().project().books, book.id);
    if (isNewlyShown) {
        showProblems();
    }
    if (selection.book() != book.id || (isNewlyShown && !selection.passage())) {
        selection.select(book.id, book.starts.value(0));
    }
    m_canvas->select(selection.passage());
}

void WriteWorkspace::showInspector(QWidget* page)
{
    m_inspector->setCurrentWidget(page);
}

void WriteWorkspace::showPath(const QList<PassageId>& path)
{
    if (path.isEmpty()) {
        m_canvas->showEmphasis({}, {}, Emphasis::Normal);
    } else {
        m_canvas->showPath(path, path.size());
    }
}

void WriteWorkspace::showProblems()
{
    QHash<PassageId, Diagnostic> worst;
    if (studio().checks().book().id == m_canvas->scene().book().id) {
        for (const auto& [passage, diagnostic] : studio().checks().problems()) {
            if (passage && diagnostic.severity != Severity::Note && !worst.contains(passage)) {
                worst.insert(passage, diagnostic);
            }
        }
    }
    m_canvas->showProblems(worst);
    m_outline->refresh();
}

void WriteWorkspace::compareWith(const Snapshot& snapshot)
{
    auto* page = explainedIn("writing.md#ratings-and-history", new ComparisonPage(studio(), snapshot));
    connect(page, &ComparisonPage::finished, this, [this] { cover(nullptr); });
    cover(page);
    page->setFocus();
}

QString WriteWorkspace::unkeptWork() const
{
    return !m_imports.isEmpty() && m_review && m_review->hasCorrections()
               ? Tr::tr("The book that you have corrected has not been added to the project.")
               : QString();
}

void WriteWorkspace::reviewNext()
{
    if (m_imports.isEmpty()) {
        cover(nullptr);
        return;
    }
    m_review = explainedIn("studio.md#reviewing-an-import",
                           new ImportReview(studio(), m_imports.first().first, m_imports.first().second));
    connect(m_review, &ImportReview::finished, this, [this] {
        m_imports.removeFirst();
        reviewNext();
    });
    cover(m_review);
    Q_EMIT studio().workspaceRequested("story");
    m_review->setFocus();
}

} // namespace plotloom
