#include "views/write/comparison_page.h"

#include "model/project/books/snapshots.h"
#include "views/common/focus.h"
#include "views/common/graph/graph_view.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"
#include "views/write/minimap.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace plotloom {
namespace {

Emphasis emphasisFor(Difference difference)
{
    return difference == Difference::Added     ? Emphasis::Added
           : difference == Difference::Removed ? Emphasis::Removed
                                               : Emphasis::Changed;
}

/// All that a comparison looks at, a line for each part.
QStringList linesOf(const Book& book, PassageId id)
{
    const Passage* passage = book.find(id);
    if (!passage) {
        return {};
    }
    QStringList lines = QStringList{passage->name, {}} + passage->text.split('\n') << QString();
    const auto add = [&](const QString& pattern, const QString& value) {
        if (!value.isEmpty()) {
            lines += pattern.arg(value.simplified());
        }
    };
    add("%1", book.starts.contains(id) ? Tr::tr("Stories start here") : QString());
    add(Tr::tr("Tags: %1"), passage->tags.join(' '));
    add(Tr::tr("Chapter: %1"), passage->chapter);
    add(Tr::tr("Effects: %1"), passage->effects);
    for (const Choice& choice : passage->choices) {
        add("→ %1", choice.condition.isEmpty() ? QString()
                                               : Tr::tr("%1, if %2").arg(choice.target, choice.condition));
        add(Tr::tr("Secret link to %1"), choice.isSecret ? choice.target : QString());
    }
    return lines;
}

/// Marks the lines that the other version lacks.
void showLines(QPlainTextEdit& view, const QStringList& lines, const QStringList& other, const QColor& wash)
{
    view.setPlainText(lines.join('\n'));
    QList<QTextEdit::ExtraSelection> marks;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        if (!other.contains(block.text())) {
            QTextEdit::ExtraSelection& mark =
                marks.emplaceBack(QTextEdit::ExtraSelection{QTextCursor(block)});
            mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            mark.format.setBackground(wash);
        }
    }
    view.setExtraSelections(marks);
}

QString summaryOf(const Comparison& comparison)
{
    const auto count = [&](Difference difference) {
        return std::ranges::count(comparison.passages, difference);
    };
    QStringList parts{comparison.passages.isEmpty() ? Tr::tr("No passage has changed.")
                                                    : Tr::tr("Passages: %L1 added, %L2 removed, %L3 changed.")
                                                          .arg(count(Difference::Added))
                                                          .arg(count(Difference::Removed))
                                                          .arg(count(Difference::Changed))};
    if (comparison.variablesDiffer) {
        parts += Tr::tr("The variables differ.");
    }
    if (comparison.notesDiffer) {
        parts += Tr::tr("The notes differ.");
    }
    return parts.join(' ');
}

} // namespace

ComparisonPage::ComparisonPage(Studio& studio, const Snapshot& snapshot)
    : m_studio(studio), m_snapshot(snapshot), m_comparing(studio.jobs(), 0), m_summary(makeHint()),
      m_changes(named(new QListWidget, "changes", Tr::tr("Passages that differ"))),
      m_graph(new GraphView("comparisonGraph", GraphView::Mode::Select)),
      m_then(named(new QPlainTextEdit, "textThen", Tr::tr("In the snapshot"))),
      m_now(named(new QPlainTextEdit, "textNow", Tr::tr("Now")))
{
    QPushButton* restore = makeButton("restore", Tr::tr("Restore the snapshot"), "arrow-counterclockwise");
    QPushButton* close = makePrimaryButton("closeComparison", Tr::tr("Back to writing"));
    close->setShortcut(Qt::Key_Escape);
    m_restore = restore;
    m_restore->setEnabled(false);
    m_summary->setObjectName("comparisonSummary");
    m_changes->setProperty("role", "queue");
    m_changes->setFrameShape(QFrame::NoFrame);
    m_changes->setIconSize({16, 16});
    m_changes->setUniformItemSizes(true);
    new Minimap(*m_graph);
    auto* header = new HeaderBar;
    header->add(makeLabel(Tr::tr("Since “%1”").arg(excerpt(snapshot.name)), theme::Text::Strong));
    header->add(m_summary, 1);
    header->add(restore);
    header->add(close);
    QFrame* texts = makeFrame("pane");
    QVBoxLayout* column = stackIn(texts, theme::gap, theme::smallGap);
    for (QPlainTextEdit* text : {m_then, m_now}) {
        text->setReadOnly(true);
        text->setFont(theme::font(theme::Text::Prose));
        column->addWidget(makeLabel(text->accessibleName(), theme::Text::Strong));
        column->addWidget(text);
    }
    QVBoxLayout* layout = stackIn(this);
    layout->addWidget(header);
    layout->addWidget(new Panes("comparison", Qt::Horizontal, {{m_changes, 20}, {m_graph, 50}, {texts, 30}}),
                      1);
    passFocusOn(this, m_changes);

    connect(close, &QPushButton::clicked, this, &ComparisonPage::finished);
    connect(restore, &QPushButton::clicked, this, [this] {
        m_studio.editBook(Tr::tr("Restore snapshot"), restored(m_versions.later, m_versions.earlier));
        Q_EMIT m_studio.summarised(
            Tr::tr("Restored “%1”. Undo brings the later version back.").arg(m_snapshot.name));
        Q_EMIT finished();
    });
    connect(m_changes, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        showPassage({item ? item->data(Qt::UserRole).toLongLong() : 0});
    });
    connect(m_graph, &GraphView::passageSelected, this, &ComparisonPage::showPassage);
    connect(&studio.document(), &Document::changed, this, &ComparisonPage::compareAnew);
    compareAnew();
}

void ComparisonPage::compareAnew()
{
    m_restore->setEnabled(false);
    const Book* later = findById(m_studio.project().books, m_snapshot.book);
    if (!later) {
        Q_EMIT finished();
        return;
    }
    m_comparing.request(
        [snapshot = m_snapshot, later = *later](Progress& /*progress*/) {
            return bookOf(snapshot).map(
                [&](const Book& earlier) { return Versions{earlier, later, compare(earlier, later)}; });
        },
        [this](const Result<Versions>& versions) {
            if (versions) {
                showVersions(*versions);
            } else {
                Q_EMIT m_studio.reported({versions.error()});
                Q_EMIT finished();
            }
        });
}

void ComparisonPage::showVersions(const Versions& versions)
{
    m_versions = versions;
    const Comparison& comparison = versions.comparison;
    const theme::Colours& colours = theme::colours();
    // In the order of Difference.
    const std::array icons{theme::icon("plus-lg", colours.good), theme::icon("dash-lg", colours.error),
                           theme::icon("pencil-square", colours.contrast)};
    QHash<PassageId, Emphasis> passages;
    m_changes->clear();
    for (const auto& [id, difference] : comparison.passages.asKeyValueRange()) {
        passages.insert(id, emphasisFor(difference));
        (new QListWidgetItem(icons.at(size_t(difference)), comparison.both.nameOf(id), m_changes))
            ->setData(Qt::UserRole, id.value);
    }
    QHash<LinkEnds, Emphasis> links;
    for (const auto& [ends, difference] : comparison.links.asKeyValueRange()) {
        links.insert(ends, emphasisFor(difference));
    }
    m_graph->setBook(comparison.both);
    m_graph->showEmphasis(passages, links, Emphasis::Faded);
    m_summary->setText(summaryOf(comparison));
    m_restore->setEnabled(true);
    m_changes->setCurrentRow(0);
}

void ComparisonPage::showPassage(PassageId passage)
{
    const QStringList then = linesOf(m_versions.earlier, passage);
    const QStringList now = linesOf(m_versions.later, passage);
    m_graph->select(passage);
    showLines(*m_then, then, now, theme::colours().contrastWash);
    showLines(*m_now, now, then, theme::colours().accentWash);
}

} // namespace plotloom
