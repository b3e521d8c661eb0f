#include "views/write/figures_panel.h"

#include "views/common/widgets.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace plotloom {
namespace {

/// The command line's default, so that both give the same figures.
constexpr Seed seed = 1;

QCheckBox* makeCheckBox(const QString& objectName)
{
    auto* box = new QCheckBox;
    box->setObjectName(objectName);
    return box;
}

/// Keeps the list's rows, and with them its selection and how far it is scrolled.
void resizeList(QTreeWidget* list, qsizetype rows)
{
    while (list->topLevelItemCount() > rows) {
        delete list->takeTopLevelItem(list->topLevelItemCount() - 1);
    }
    QList<QTreeWidgetItem*> added;
    while (list->topLevelItemCount() + added.size() < rows) {
        added += new QTreeWidgetItem;
        added.last()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    list->addTopLevelItems(added);
}

QTreeWidgetItem* showPassage(QTreeWidget* list, int row, const Book& book, PassageId passage)
{
    QTreeWidgetItem* item = list->topLevelItem(row);
    item->setText(0, book.nameOf(passage));
    item->setData(0, Qt::UserRole, passage.value);
    return item;
}

} // namespace

FiguresPanel::FiguresPanel(Studio& studio)
    : m_studio(studio), m_working(studio.jobs(), 200), m_stories(makeLabel({}, theme::Text::Title)),
      m_counting(makeHint()), m_shortest(makeCheckBox("showShortest")),
      m_longest(makeCheckBox("showLongest")), m_heat(makeCheckBox("showCoverage")),
      m_endings(makeList("endings", {Tr::tr("Ending"), Tr::tr("Chance")})), m_chances(makeHint()),
      m_alwaysSeen(makeList("alwaysSeen", {Tr::tr("Every reader sees")}))
{
    setObjectName("figures");
    m_stories->setObjectName("storyCount");
    m_stories->setWordWrap(true);
    m_heat->setText(Tr::tr("Heat map of what readers see"));
    m_endings->header()->setStretchLastSection(false);
    m_endings->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_endings->header()->resizeSection(1, fontMetrics().horizontalAdvance(describeChance(0.9999)) +
                                              theme::largeGap);
    m_endings->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    m_alwaysSeen->headerItem()->setToolTip(0, Tr::tr("The passages that no story does without (dominators)"));

    QFrame* pane = makeFrame("pane");
    stackIn(this)->addWidget(pane);
    QVBoxLayout* layout = stackIn(pane, theme::gap, theme::smallGap);
    layout->addWidget(m_stories);
    layout->addWidget(m_counting);
    layout->addSpacing(theme::smallGap);
    layout->addWidget(makeLabel(Tr::tr("Show on the graph"), theme::Text::Strong));
    for (QCheckBox* box : {m_shortest, m_longest, m_heat}) {
        layout->addWidget(box);
        connect(box, &QCheckBox::toggled, this, [this, box](bool isChecked) {
            // The graph shows one story at a time.
            if (isChecked && box != m_heat) {
                (box == m_shortest ? m_longest : m_shortest)->setChecked(false);
            }
            markGraph();
        });
    }
    layout->addSpacing(theme::smallGap);
    layout->addWidget(m_endings, 3);
    layout->addWidget(m_chances);
    layout->addSpacing(theme::smallGap);
    layout->addWidget(m_alwaysSeen, 2);

    connect(&studio.document(), &Document::changed, this, &FiguresPanel::followBook);
    connect(&studio.selection(), &Selection::passageChanged, this, &FiguresPanel::followBook);
    showFigures();
}

QSize FiguresPanel::sizeHint() const
{
    return {340, QWidget::sizeHint().height()};
}

QTreeWidget* FiguresPanel::makeList(const QString& objectName, const QStringList& headings)
{
    auto* list = new QTreeWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(headings.first());
    list->setHeaderLabels(headings);
    list->setFrameShape(QFrame::NoFrame);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    const auto select = [this](const QTreeWidgetItem* item) {
        m_studio.selection().select(m_book->id, {item->data(0, Qt::UserRole).toLongLong()});
    };
    connect(list, &QTreeWidget::itemClicked, this, select);
    connect(list, &QTreeWidget::itemActivated, this, select);
    return list;
}

void FiguresPanel::showEvent(QShowEvent* /*event*/)
{
    followBook();
    markGraph();
}

void FiguresPanel::hideEvent(QHideEvent* /*event*/)
{
    markGraph();
}

void FiguresPanel::followBook()
{
    const Book book = m_studio.currentBook() ? *m_studio.currentBook() : Book();
    if (!isVisible() || m_book == book) {
        return;
    }
    const bool isAnotherBook = !m_book || m_book->id != book.id;
    m_book = book;
    if (isAnotherBook) {
        m_figures = {};
        showFigures();
    }
    m_working.request([book](Progress& progress) { return figuresOf(book, seed, progress); },
                      [this](const Result<BookFigures>& figures) {
                          m_figures = figures.value_or(BookFigures());
                          showFigures();
                      });
}

void FiguresPanel::showFigures()
{
    const bool isKnown = !m_figures.stories.isEmpty();
    const bool hasStories = !m_figures.shortest.isEmpty();
    m_stories->setText(isKnown ? Tr::tr("Stories: %1").arg(describeCount(m_figures.stories))
                               : Tr::tr("Counting…"));
    m_stories->setToolTip(isKnown ? plainToolTip(excerpt(m_figures.stories, 120)) : QString());
    m_counting->setText(hasStories || !isKnown ? (Tr::tr("A story is one way from a start to an ending.") +
                                                  ' ' + describeCounting(m_figures))
                                               : Tr::tr("No way leads from a start to an ending yet."));
    m_shortest->setText(
        hasStories ? Tr::tr("The shortest story: %n passage(s)", nullptr, int(m_figures.shortest.size()))
                   : Tr::tr("The shortest story"));
    m_longest->setText(
        hasStories ? Tr::tr("The longest story: %n passage(s)", nullptr, int(m_figures.longest.size()))
                   : Tr::tr("The longest story"));
    m_shortest->setEnabled(hasStories);
    m_longest->setEnabled(hasStories);
    m_heat->setEnabled(m_figures.playthroughs > 0);
    m_heat->setToolTip(
        Tr::tr("Coverage, as a heat map of %L1 random playthroughs").arg(m_figures.playthroughs));
    m_chances->setText(hasStories ? describeChances(m_figures) : QString());

    resizeList(m_endings, m_figures.endings.size());
    for (int row = 0; const auto& [passage, chance] : std::as_const(m_figures.endings)) {
        showPassage(m_endings, row++, *m_book, passage)->setText(1, describeChance(chance));
    }
    resizeList(m_alwaysSeen, m_figures.alwaysSeen.size());
    for (int row = 0; const PassageId passage : std::as_const(m_figures.alwaysSeen)) {
        showPassage(m_alwaysSeen, row++, *m_book, passage);
    }
    markGraph();
}

void FiguresPanel::markGraph()
{
    QHash<PassageId, double> heat;
    QList<PassageId> path;
    if (isVisible() && m_heat->isChecked()) {
        heat = m_figures.coverage;
    }
    if (isVisible() && (m_shortest->isChecked() || m_longest->isChecked())) {
        path = m_shortest->isChecked() ? m_figures.shortest : m_figures.longest;
    }
    if (std::exchange(m_heatOnGraph, heat) != heat) {
        Q_EMIT heatChosen(heat);
    }
    if (std::exchange(m_pathOnGraph, path) != path) {
        Q_EMIT pathChosen(path);
    }
}

} // namespace plotloom
