#include "views/write/branches_pane.h"

#include "views/common/focus.h"
#include "views/common/widgets.h"
#include "views/write/ratings_tree.h"

#include <QTreeWidget>

namespace plotloom {
namespace {

/// The branch's passage in its own row, and the type in the rows beneath.
constexpr int subjectRole = Qt::UserRole;

/// Whether the type rated other branches too, and all of them lower.
bool isFavourite(const QList<BranchRatings::Totals>& branches, qsizetype branch, int type)
{
    const double mean = branches[branch].byType.value(type).mean();
    int rated = 0;
    int lower = 0;
    for (const BranchRatings::Totals& other : branches) {
        if (other.byType.contains(type)) {
            ++rated;
            lower += other.byType.value(type).mean() < mean ? 1 : 0;
        }
    }
    return lower > 0 && lower == rated - 1;
}

} // namespace

BranchesPane::BranchesPane(Studio& studio)
    : BookPane(studio), m_counting(studio.jobs(), 100),
      m_tree(makeRatingsTree("branches", Tr::tr("Who likes which branch"), Tr::tr("Branch"))),
      m_hint(makeHint())
{
    m_hint->setObjectName("branchesHint");
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    QVBoxLayout* layout = stackIn(this, theme::gap, theme::smallGap);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_hint);
    passFocusOn(this, m_tree);

    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        const PassageId to{(row->parent() ? row->parent() : row)->data(0, subjectRole).toLongLong()};
        // Later, since going there refills the tree.
        QTimer::singleShot(0, this, [this, to, from = book().id] {
            if (to) {
                this->studio().selection().select(from, to);
            }
        });
    });
}

void BranchesPane::refresh(bool /*isAnother*/)
{
    const Project& project = studio().project();
    const StoredModel model = project.model(PluginKind::Stories, {}).value_or(StoredModel());
    const std::tuple wanted(book().id, project.dataRevision(PluginKind::Stories), model.id, model.typeNames);
    if (std::exchange(m_requested, wanted) != wanted) {
        m_counting.request([project, &registry = studio().registry(), id = book().id](
                               Progress& progress) { return rateBranches(project, registry, id, progress); },
                           [this](const BranchRatings& rated) {
                               m_rated = rated;
                               refreshIfShown();
                           });
    }
    showRatings();
}

void BranchesPane::showRatings()
{
    m_tree->clear();
    m_hint->setText(hint());
    const Passage* shown = passage();
    if (!shown || m_rated.book != book().id) {
        return;
    }
    addRow(Tr::tr("This passage"), m_rated.links.value({PassageId(), shown->id}));
    QSet<PassageId> listed;
    QList<BranchRatings::Totals> branches;
    QList<QTreeWidgetItem*> rows;
    for (const Choice& choice : shown->choices) {
        if (choice.to && !listed.contains(choice.to)) {
            listed += choice.to;
            branches += m_rated.links.value({shown->id, choice.to});
            const bool hasLabel = !choice.label.isEmpty() && choice.label != choice.target;
            rows += addRow(hasLabel ? choice.target + " · " + choice.label.simplified() : choice.target,
                           branches.last());
            rows.last()->setData(0, subjectRole, choice.to.value);
        }
    }
    for (qsizetype branch = 0; branch < rows.size(); ++branch) {
        for (int child = 0; child < rows[branch]->childCount(); ++child) {
            QTreeWidgetItem* row = rows[branch]->child(child);
            if (isFavourite(branches, branch, row->data(0, subjectRole).toInt())) {
                row->setText(2, "★ " + row->text(2));
            }
        }
    }
}

QTreeWidgetItem* BranchesPane::addRow(const QString& name, const BranchRatings::Totals& totals)
{
    auto* row = new QTreeWidgetItem(m_tree);
    showRatingsInRow(*row, name, totals.all);
    row->setFont(0, theme::font(theme::Text::Strong));
    for (const auto& [type, total] : totals.byType.asKeyValueRange()) {
        auto* ofType = new QTreeWidgetItem(row);
        showRatingsInRow(*ofType, m_rated.types->at(type), total);
        ofType->setData(0, subjectRole, type);
    }
    row->setExpanded(true);
    return row;
}

QString BranchesPane::hint() const
{
    if (m_rated.book != book().id) {
        return Tr::tr("Counting…");
    }
    if (m_rated.links.isEmpty()) {
        return Tr::tr("Nobody has rated this book yet. Collect ratings in Serve or Read.");
    }
    if (!passage()) {
        return Tr::tr("Select a passage to see how its branches were rated.");
    }
    QStringList sentences{Tr::tr("What readers gave just after each branch.")};
    sentences += m_rated.types ? Tr::tr("★ marks each type’s favourite.") : m_rated.types.error().message;
    if (m_rated.hasSimulated) {
        sentences += Tr::tr("Simulated readers are counted too.");
    }
    return sentences.join(' ');
}

} // namespace plotloom
