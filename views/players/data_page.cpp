#include "views/players/data_page.h"

#include "model/project/data/player_data.h"
#include "model/project/data/population.h"
#include "model/project/overview.h"
#include "views/common/file_export.h"
#include "views/common/panes.h"
#include "views/players/data_charts.h"
#include "views/players/filter_bar.h"
#include "views/players/heat_graph.h"
#include "views/players/rows_table.h"
#include "views/players/training_card.h"

#include <QStackedLayout>
#include <QToolButton>

namespace plotloom {
namespace {

constexpr int typingPauseMs = 60;

QWidget* invitationToImport(PluginKind kind, QAction* import)
{
    const bool isStories = kind == PluginKind::Stories;
    return makeInvitation(
        theme::icon("table", theme::colours().accent),
        isStories ? Tr::tr("No ratings yet") : Tr::tr("No plays yet"),
        isStories
            ? Tr::tr("Import a table with the columns player, book, prefix and rating, or player, item and "
                     "rating. Ratings that are kept in the Read workspace show here too.")
            : Tr::tr("Import a table of who played what, and how well. Battles that are played here show "
                     "here too."),
        {makeButton(import, true)});
}

} // namespace

DataPage::DataPage(Studio& studio, ProjectActions& actions)
    : m_studio(studio), m_loading(studio.jobs(), 0), m_querying(studio.jobs(), typingPauseMs),
      m_choosing(studio.jobs(), 0), m_reload(this, [this] { load(); }),
      m_remark(this, [this] { m_table->markPlayers(m_studio.selection().players()); }), m_summary(makeHint()),
      m_exclude(makeButton("excludeRows", Tr::tr("Exclude"))),
      m_include(makeButton("includeRows", Tr::tr("Include"))), m_table(new RowsTable),
      m_charts(new DataCharts(studio)), m_pages(new QStackedLayout(this))
{
    m_summary->setObjectName("dataSummary");
    m_exclude->setToolTip(Tr::tr("Keep the selected rows, but leave them out of training and prediction"));
    m_include->setToolTip(Tr::tr("Take the selected rows back in"));
    QToolButton* save = makeToolButton("exportRows", Tr::tr("Export these rows as CSV…"), "box-arrow-up");
    m_filter = new FilterBar({m_summary, m_exclude, m_include, save});

    auto* rows = new QWidget;
    QVBoxLayout* filtered = stackIn(rows);
    filtered->addWidget(m_filter);
    filtered->addWidget(m_table, 1);
    auto* forms = new QWidget;
    stackIn(forms);
    for (const PluginKind kind : {PluginKind::Stories, PluginKind::Skills}) {
        m_cards[kind] = new TrainingCard(studio, actions, kind);
        forms->layout()->addWidget(m_cards[kind]);
        m_pages->addWidget(invitationToImport(kind, actions.importAction(kind)));
    }
    m_pages->addWidget(
        new Panes("data", Qt::Horizontal,
                  {{new Panes("rows", Qt::Vertical, {{rows, 43}, {m_charts, 57}}), 71}, {forms, 29}}));

    connect(m_filter, &FilterBar::changed, this, [this] {
        m_charts->setData(m_loaded.data, m_filter->filter());
        query();
    });
    connect(m_table, &RowsTable::orderChanged, this, &DataPage::query);
    connect(m_table, &RowsTable::choiceChanged, this, &DataPage::followChoice);
    connect(m_exclude, &QPushButton::clicked, this, [this] { setExcluded(true); });
    connect(m_include, &QPushButton::clicked, this, [this] { setExcluded(false); });
    connect(save, &QToolButton::clicked, this, &DataPage::exportRows);
    connect(&studio.selection(), &Selection::playersChanged, this, [this] { m_remark.request(); });
    connect(m_charts->coverage(), &HeatGraph::passagePicked, this, [this](const PlotPoint& point) {
        const Book* book = findById(m_studio.project().books, point.book);
        m_filter->keepToPassage(point, book ? book->nameOf(point.passage) : QString());
    });
    followChoice();
}

void DataPage::refresh(PluginKind kind)
{
    if (std::exchange(m_kind, kind) != kind) {
        m_filter->reset();
    }
    m_reload.request();
}

void DataPage::keepToPlayers(const QStringList& players)
{
    m_filter->keepToPlayers(players);
}

void DataPage::load()
{
    const Project& project = m_studio.project();
    const bool isStories = m_kind == PluginKind::Stories;
    const bool isEmpty = isStories ? project.ratingBatches.isEmpty() : project.playBatches.isEmpty();
    m_pages->setCurrentIndex(isEmpty ? int(!isStories) : 2);
    for (const PluginKind kind : m_cards.keys()) {
        m_cards[kind]->setVisible(kind == m_kind);
    }
    m_cards[m_kind]->followNewestModel();
    const std::tuple source(m_kind, project.dataRevision(m_kind), project.books);
    if (std::exchange(m_source, source) == source) {
        return;
    }
    m_loading.request(
        [project, kind = m_kind](Progress& /*progress*/) {
            const analysis::DataRows data = dataRowsOf(project, kind);
            return Loaded{data, analysis::columnsOf(data), analysis::measuresOf(data),
                          describeData(project, kind), isMixed(project, kind)};
        },
        [this, kind = m_kind](const Loaded& loaded) {
            m_loaded = loaded;
            m_cards[kind]->offer(loaded.measures, loaded.isMixed);
            m_filter->offer(loaded.data, loaded.measures);
            Q_EMIT m_filter->changed();
        });
}

void DataPage::query()
{
    const analysis::RowColumn column = m_loaded.columns.contains(m_table->sortColumn())
                                           ? m_table->sortColumn()
                                           : analysis::RowColumn::Number;
    m_querying.request(
        [data = m_loaded.data, filter = m_filter->filter(), column,
         order = m_table->sortOrder()](Progress& progress) {
            const analysis::RowList rows = analysis::rowsThatPass(data, filter);
            return progress.isCancelled() ? rows : analysis::sortedRows(data, rows, column, order);
        },
        [this, loaded = m_loaded](const analysis::RowList& rows) {
            m_shown = loaded.data;
            m_shownRows = rows;
            m_table->setRows(loaded.data, loaded.columns, rows);
            m_remark.request();
            m_summary->setText(rows.size() == loaded.data.size()
                                   ? loaded.summary
                                   : Tr::tr("Showing %L1 of %2").arg(rows.size()).arg(loaded.summary));
        });
}

void DataPage::followChoice()
{
    const analysis::RowList rows = m_table->chosenRows();
    m_exclude->setEnabled(!rows.isEmpty());
    m_include->setEnabled(!rows.isEmpty());
    if (rows.isEmpty()) {
        return;
    }
    if (const PlotPoint& last = m_shown.items.endOf(m_shown.itemOf(rows.first()));
        rows.size() == 1 && last.book) {
        m_studio.selection().select(last.book, last.passage);
    }
    m_choosing.request(
        [data = m_shown, rows](Progress& /*progress*/) { return analysis::playersOfRows(data, rows); },
        [this](const QStringList& players) { m_studio.selection().selectPlayers(players); });
}

void DataPage::setExcluded(bool areExcluded)
{
    m_studio.run(areExcluded ? Tr::tr("Excluding rows") : Tr::tr("Including rows"),
                 [data = m_shown, rows = m_table->chosenRows(), areExcluded](const Project& project,
                                                                             Progress& /*progress*/) {
                     return plotloom::setExcluded(project, data, rows, areExcluded);
                 });
}

void DataPage::exportRows()
{
    offerTableExport(m_studio, this, m_shown.arePlays ? "plays.csv" : "ratings.csv",
                     [data = m_shown, rows = m_shownRows] { return analysis::rowsToCsv(data, rows); });
}

} // namespace plotloom
