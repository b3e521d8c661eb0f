#include "views/players/map_pane.h"

#include "model/analysis/factor_figures.h"
#include "model/analysis/factor_tables.h"
#include "views/common/panes.h"
#include "views/common/pickers.h"
#include "views/common/text_table_view.h"
#include "views/common/widgets.h"
#include "views/players/linked_view.h"

#include <QCheckBox>
#include <QScopedValueRollback>
#include <QTableView>

#include <numeric>

namespace plotloom {
namespace {

constexpr qsizetype mostListedPlayers = 1000;

} // namespace

MapPane::MapPane(Studio& studio)
    : m_selection(studio.selection()), m_across(new Picker("mapAcross")), m_up(new Picker("mapUp")),
      m_byOrigin(new QCheckBox(Tr::tr("Mark simulated"))),
      m_map(new LinkedView(studio, "playerMap", Tr::tr("Map of players"))),
      m_table(named(new TextTableView, "playerTable", Tr::tr("Players"))), m_listing(studio.jobs(), 0),
      m_relist(this, [this] { listPlayers(); })
{
    m_byOrigin->setObjectName("mapByOrigin");
    m_byOrigin->setToolTip(Tr::tr("Tell people from simulated players, in place of one type from another"));
    m_table->setHeadingVisible(false);
    auto* controls = new HeaderBar;
    controls->addLabelled(Tr::tr("Across"), m_across);
    controls->addLabelled(Tr::tr("Up"), m_up);
    controls->add(m_byOrigin);
    controls->addStretch();
    for (QComboBox* axis : {m_across, m_up}) {
        axis->setMinimumContentsLength(14);
        axis->setToolTip(
            Tr::tr("A factor, or a principal component of what the model predicts for each player, with "
                   "its share of the variance"));
        connect(axis, &QComboBox::activated, this, &MapPane::draw);
    }
    QVBoxLayout* layout = stackIn(this);
    layout->addWidget(controls);
    layout->addWidget(new Panes("map", Qt::Vertical, {{m_map, 76}, {m_table, 24}}), 1);

    connect(m_byOrigin, &QCheckBox::clicked, this, &MapPane::draw);
    connect(m_table->grid()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MapPane::selectFromTable);
    connect(&m_selection, &Selection::playersChanged, this, [this] {
        if (!m_isTableBusy) {
            m_relist.request();
        }
    });
}

void MapPane::setSpace(const analysis::FactorSpace& space)
{
    m_space = space;
    m_listed.clear();
    for (QComboBox* choice : {m_across, m_up}) {
        const QVariant chosen = choice->currentData();
        choice->clear();
        for (const analysis::MapAxis& axis : analysis::mapAxesOf(space)) {
            choice->addItem(axis.title, axis.key);
        }
        const int kept = choice->findData(chosen);
        choice->setCurrentIndex(kept < 0 ? int(choice == m_up) : kept);
    }
    const qsizetype simulated = space.players.simulated.size();
    const bool isMixed = simulated > 0 && simulated < space.players.names.size();
    m_byOrigin->setVisible(isMixed);
    m_byOrigin->setChecked(isMixed && m_byOrigin->isChecked());
    draw();
    m_relist.request();
}

void MapPane::draw()
{
    const analysis::MapOptions options{m_across->currentIndex(), m_up->currentIndex(),
                                       m_byOrigin->isChecked()};
    m_map->setRecipe(
        [space = m_space, options](Progress& /*progress*/) { return analysis::mapFigure(space, options); });
}

void MapPane::listPlayers()
{
    m_listing.request(
        [space = m_space, selected = m_selection.players()](Progress& /*progress*/) {
            QList<int> players = analysis::indicesOf(selected, space.players);
            if (players.isEmpty()) {
                players.resize(space.typeOf.size());
                std::iota(players.begin(), players.end(), 0);
            }
            return std::pair(players, analysis::playersTable(space, players, mostListedPlayers));
        },
        [this](const std::pair<QList<int>, TextTable>& listing) {
            const QScopedValueRollback busy(m_isTableBusy, true);
            m_listed = listing.first;
            m_table->grid()->clearSelection();
            m_table->setTable(listing.second);
        });
}

void MapPane::selectFromTable()
{
    if (m_isTableBusy || m_listed.isEmpty()) {
        return;
    }
    QStringList names;
    for (const QModelIndex& row : m_table->grid()->selectionModel()->selectedRows()) {
        names += m_space.players.names[m_listed.at(row.row())];
    }
    const QScopedValueRollback busy(m_isTableBusy, true);
    m_selection.selectPlayers(names);
}

} // namespace plotloom
