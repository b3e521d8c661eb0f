#include "views/write/outline.h"

#include "model/core/name_table.h"
#include "model/core/tr.h"
#include "model/story/structure.h"
#include "views/common/focus.h"
#include "views/common/widgets.h"

#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace plotloom {

namespace {

constexpr int isIndentedRole = Qt::UserRole;

class IndentingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem indented = option;
        indented.rect.adjust(index.data(isIndentedRole).toBool() ? theme::gap : 0, 0, 0, 0);
        QStyledItemDelegate::paint(painter, indented, index);
    }
};

} // namespace

class Outline::Model : public QAbstractListModel {
public:
    /// A passage, or else the heading of a chapter.
    struct Row {
        PassageId passage;
        QString chapter;

        bool operator==(const Row&) const = default;
    };

    Model(const GraphView& graph, QObject* parent)
        : QAbstractListModel(parent), m_scene(graph.scene()), m_look(graph.look())
    {
    }

    const QList<Row>& rows() const { return m_rows; }

    /// Says whether the rows changed.
    bool list(const QString& filter)
    {
        const QList<Row> rows = rowsFor(filter);
        if (rows == m_rows) {
            return false;
        }
        beginResetModel();
        m_rows = rows;
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Row& row = m_rows[index.row()];
        const Passage* passage = m_scene.book().find(row.passage);
        switch (role) {
        case Qt::DisplayRole:
            return passage ? passage->name : row.chapter;
        case Qt::DecorationRole:
            return m_icons[passage ? iconOf(*passage) : iconOf(row.chapter)];
        case isIndentedRole:
            return passage && !passage->chapter.isEmpty();
        case Qt::FontRole:
            return theme::font(passage ? theme::Text::Body : theme::Text::Strong);
        case Qt::AccessibleDescriptionRole:
            return m_look.problems.value(row.passage).message;
        default:
            return {};
        }
    }

private:
    enum Icon { Plain, Start, Ending, Warning, Error, Folded, Unfolded };

    Icon iconOf(const Passage& passage) const
    {
        if (m_look.problems.contains(passage.id)) {
            return m_look.problems[passage.id].severity == Severity::Error ? Error : Warning;
        }
        return m_scene.book().starts.contains(passage.id) ? Start : passage.isEnding() ? Ending : Plain;
    }

    Icon iconOf(const QString& chapter) const
    {
        const auto found = std::ranges::find(m_scene.chapters(), chapter, &GraphScene::Chapter::name);
        if (found == m_scene.chapters().end() || !found->isFolded) {
            return Unfolded;
        }
        return m_look.problemsIn(m_scene.book(), found->nodes) == Severity::Error ? Error : Folded;
    }

    QList<Row> rowsFor(const QString& filter) const
    {
        const QList<Passage>& passages = m_scene.book().passages;
        const auto matches = [&](const Passage& passage) {
            return filter.isEmpty() || passage.name.contains(filter, Qt::CaseInsensitive) ||
                   passage.tags.contains(filter, Qt::CaseInsensitive);
        };
        QList<Row> rows;
        for (const Passage& passage : passages) {
            if (passage.chapter.isEmpty() && matches(passage)) {
                rows += Row{passage.id};
            }
        }
        for (const GraphScene::Chapter& chapter : m_scene.chapters()) {
            if (filter.isEmpty()) {
                rows += Row{{}, chapter.name};
            }
            for (const int node : chapter.nodes) {
                if (filter.isEmpty() ? !chapter.isFolded : matches(passages[node])) {
                    rows += Row{passages[node].id};
                }
            }
        }
        return rows;
    }

    const GraphScene& m_scene;
    const GraphLook& m_look;
    QList<Row> m_rows;
    QList<QIcon> m_icons{theme::icon("dot", theme::colours().faint),
                         theme::icon("play-fill", theme::colours().good),
                         theme::icon("stop-fill", theme::colours().contrast),
                         theme::icon(Severity::Warning),
                         theme::icon(Severity::Error),
                         theme::icon("chevron-right"),
                         theme::icon("chevron-down")};
};

Outline::Outline(GraphView& graph)
    : m_graph(graph), m_model(new Model(graph, this)),
      m_filter(named(new QLineEdit, "outlineFilter", Tr::tr("Filter by name or tag"))),
      m_list(named(new QListView, "outline", Tr::tr("Outline")))
{
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    m_list->setModel(m_model);
    m_list->setItemDelegate(new IndentingDelegate(this));
    m_list->setProperty("role", "queue");
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QVBoxLayout* layout = stackIn(this, theme::gap, theme::smallGap);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    passFocusOn(this, m_list);

    connect(m_filter, &QLineEdit::textChanged, this, &Outline::refresh);
    connect(&graph, &GraphView::sceneChanged, this, &Outline::refresh);
    connect(&graph, &GraphView::selectionChanged, this, &Outline::showSelection);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::takeSelection);
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (const Model::Row row = m_model->rows().at(index.row()); !row.passage) {
            m_graph.toggleFolded(row.chapter);
        }
    });
}

QWidget* Outline::list() const
{
    return m_list;
}

void Outline::refresh()
{
    if (m_model->list(m_filter->text().simplified())) {
        showSelection();
    }
    m_list->viewport()->update();
}

void Outline::showSelection()
{
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    const QList<PassageId> selected = m_graph.selected();
    const QList<Model::Row>& rows = m_model->rows();
    QItemSelection selection;
    int first = noIndex;
    for (int row = 0; row <= rows.size(); ++row) {
        const PassageId passage = rows.value(row).passage;
        if (std::ranges::binary_search(selected, passage)) {
            first = first == noIndex ? row : first;
        } else if (first != noIndex) {
            selection.select(m_model->index(std::exchange(first, noIndex)), m_model->index(row - 1));
        }
        if (passage && passage == m_graph.current()) {
            m_list->selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::NoUpdate);
        }
    }
    m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void Outline::takeSelection()
{
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    QList<PassageId> passages;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes()) {
        const Model::Row& row = m_model->rows().at(index.row());
        passages += row.passage ? QList{row.passage} : passagesOfChapter(m_graph.scene().book(), row.chapter);
    }
    const PassageId atCursor = m_model->rows().value(m_list->currentIndex().row()).passage;
    const PassageId current = passages.contains(atCursor) ? atCursor : passages.value(0);
    m_graph.select(passages, current);
    Q_EMIT passageSelected(current);
}

} // namespace plotloom
