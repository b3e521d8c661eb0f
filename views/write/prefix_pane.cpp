#include "views/write/prefix_pane.h"

#include "views/common/focus.h"
#include "views/common/widgets.h"
#include "views/write/ratings_tree.h"

#include <QTreeWidget>

namespace plotloom {

class PrefixPane::Item : public QTreeWidgetItem {
public:
    QList<PassageId> path;
    int ratedNode = RatedPrefixes::root;
    /// Nothing where the book no longer has this path, which is then shown only for its ratings.
    std::optional<PlayState> state;
};

PrefixPane::PrefixPane(Studio& studio)
    : BookPane(studio), m_counting(studio.jobs(), 100),
      m_tree(makeRatingsTree("prefixes", Tr::tr("Prefix tree"), Tr::tr("Story so far")))
{
    QVBoxLayout* layout = stackIn(this, theme::gap, theme::smallGap);
    layout->addWidget(makeHint(Tr::tr("Readers rate the story so far. Open a row to see the ways on.")));
    layout->addWidget(m_tree);
    passFocusOn(this, m_tree);

    connect(m_tree, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) {
        m_opened += static_cast<Item*>(row)->path;
        if (row->childCount() == 0) {
            addChildren(static_cast<Item*>(row));
        }
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](QTreeWidgetItem* row) { m_opened -= static_cast<Item*>(row)->path; });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        const QList<PassageId> path = row ? static_cast<Item*>(row)->path : QList<PassageId>();
        Q_EMIT pathChosen(path);
        if (row && book().find(path.last())) {
            this->studio().selection().select(book().id, path.last());
        }
    });
}

void PrefixPane::refresh(bool /*isAnother*/)
{
    const std::pair wanted(book(), studio().project().dataRevision(PluginKind::Stories));
    if (std::exchange(m_requested, wanted) != wanted) {
        m_counting.request(
            [book = book(), project = studio().project()](Progress& /*progress*/) {
                return std::make_shared<const Source>(
                    Source{book, RatedPrefixes({{.data = project.ratings()}}, book.id), Rules(book)});
            },
            [this](const std::shared_ptr<const Source>& source) { showSource(source); });
    }
}

void PrefixPane::showSource(const std::shared_ptr<const Source>& source)
{
    if (!m_source || m_source->book.id != source->book.id) {
        m_opened.clear();
        m_opened += source->book.starts.mid(0, 1);
    }
    m_source = source;
    m_tree->clear();
    addChildren(nullptr);
}

void PrefixPane::addChildren(Item* parent)
{
    const auto& [book, rated, rules] = *m_source;
    Item root;
    root.state = rules.initial();
    const Item& from = parent ? *parent : root;

    QList<PassageId> open = parent ? QList<PassageId>() : book.starts;
    for (const int node : parent&& from.state
                              ? rules.openSuccessors(*from.state, book.indexOf(from.path.last()))
                              : std::vector<int>()) {
        open += book.passages[node].id;
    }
    QList<PassageId> all = open;
    for (const int child : rated.nodes().value(from.ratedNode).children) {
        if (const PassageId passage = rated.nodes()[child].passage; !open.contains(passage)) {
            all += passage;
        }
    }
    for (const PassageId passage : std::as_const(all)) {
        auto* item = new Item;
        item->path = from.path + QList{passage};
        item->ratedNode = rated.child(from.ratedNode, passage);
        const RatedPrefixes::Node counts = rated.nodes().value(item->ratedNode);
        showRatingsInRow(*item, book.nameOf(passage), {counts.ratings, counts.sum});
        bool goesOn = !counts.children.isEmpty();
        if (open.contains(passage)) {
            item->state = from.state;
            rules.enter(*item->state, book.indexOf(passage));
            goesOn = goesOn || !rules.openSuccessors(*item->state, book.indexOf(passage)).empty();
        } else {
            QFont struck = font();
            struck.setStrikeOut(true);
            item->setFont(0, struck);
            item->setToolTip(0, Tr::tr("Stories no longer go this way. Its ratings are kept."));
        }
        item->setChildIndicatorPolicy(goesOn ? QTreeWidgetItem::ShowIndicator
                                             : QTreeWidgetItem::DontShowIndicator);
        (parent ? parent : m_tree->invisibleRootItem())->addChild(item);
        item->setExpanded(m_opened.contains(item->path));
    }
}

} // namespace plotloom
