#include "views/players/players_workspace.h"

#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/players/data_page.h"
#include "views/players/factors_page.h"
#include "views/players/selection_bar.h"

#include <QStackedLayout>
#include <QTabBar>

namespace plotloom {
namespace {

const QStringList playersViews{"data", "factors"};

/// Null unless the change is one that adds such a thing.
template <typename Thing>
const Thing* thingAddedBy(const Change& change)
{
    const auto* exchange = std::get_if<Exchange<Thing>>(&change);
    const bool adds =
        exchange && !exchange->after.isEmpty() && !findById(exchange->before, exchange->after.first().id);
    return adds ? &exchange->after.first() : nullptr;
}

} // namespace

WorkspaceInfo PlayersWorkspace::info()
{
    return {.views = {"data", "factors"},
            .title = Tr::tr("Players"),
            .help = Tr::tr("Explore data, train models and see player types"),
            .icon = "people",
            .manualPage = "players.md"};
}

PlayersWorkspace::PlayersWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_views(named(new QTabBar, "playersViews", Tr::tr("Page"))),
      m_kind(named(new QComboBox, "playersKind", Tr::tr("Kind of data"))),
      m_model(named(new Picker({}), "analysedModel", Tr::tr("Model"))), m_dataControls(new QWidget),
      m_factorControls(new QWidget), m_data(new DataPage(studio, actions)),
      m_factors(explainedIn("players.md#player-types", new FactorsPage(studio, actions))),
      m_pages(new QStackedLayout), m_selected(new SelectionBar(studio))
{
    QVBoxLayout* layout = stackIn(content());
    layout->addWidget(makeHeader());
    layout->addLayout(m_pages, 1);
    layout->addWidget(m_selected);
    // Only now, or the first page would open as a window of its own.
    m_pages->addWidget(m_data);
    m_pages->addWidget(m_factors);

    connect(&studio.document(), &Document::changed, this, &PlayersWorkspace::invalidate);
    connect(&studio.document(), &Document::edited, this, &PlayersWorkspace::followEdit);
    connect(m_selected, &SelectionBar::rowsWanted, this, [this, &studio] {
        showView("data");
        m_data->keepToPlayers(studio.selection().players());
    });
}

QWidget* PlayersWorkspace::makeHeader()
{
    m_views->setDrawBase(false);
    m_views->setUsesScrollButtons(false);
    m_views->addTab(Tr::tr("Data"));
    m_views->setTabToolTip(m_views->addTab(Tr::tr("Player types")), Tr::tr("A model's latent factors"));
    m_kind->addItems({Tr::tr("What readers like"), Tr::tr("How players play")});
    m_kind->setToolTip(Tr::tr("Ratings and story models, or play logs and skill models"));
    m_model->setToolTip(m_model->accessibleName());
    QPushButton* save = makeButton("exportFactors", Tr::tr("Export"), "box-arrow-up");
    save->setMenu(m_factors->exportMenu());
    stackIn(m_dataControls)
        ->addLayout(
            rowOf({makeButton(projectActions().importRatings), makeButton(projectActions().importPlays)}));
    stackIn(m_factorControls)->addLayout(rowOf({m_model, save}));

    connect(m_views, &QTabBar::currentChanged, this, [this] {
        // Or the new page hands the focus to its first field, which keeps Undo to itself.
        m_views->setFocus();
        invalidate();
    });
    // The same names may be other people in the other data.
    connect(m_kind, &QComboBox::currentIndexChanged, this,
            [this] { studio().selection().selectPlayers({}); });
    connect(m_kind, &QComboBox::activated, this, [this] { setKind(kind()); });
    connect(m_model, &QComboBox::activated, this, [this] {
        m_chosenModel = {m_model->currentId()};
        invalidate();
    });

    auto* header = new HeaderBar;
    header->add(m_views);
    header->add(m_kind);
    header->addStretch();
    header->add(m_dataControls);
    header->add(m_factorControls);
    return header;
}

void PlayersWorkspace::showView(const QString& name)
{
    const Project& project = studio().project();
    const qint64 id = name.section(':', 1).toLongLong();
    const QString view = name.section(':', 0, 0);
    if (const StoredModel* model = findById(project.models, ModelId{id}); model && view == "factors") {
        m_chosenModel = model->id;
        setKind(model->kind);
    } else if (findById(project.ratingBatches, BatchId{id})) {
        setKind(PluginKind::Stories);
    } else if (findById(project.playBatches, BatchId{id})) {
        setKind(PluginKind::Skills);
    }
    m_views->setCurrentIndex(int(playersViews.indexOf(view)));
}

PluginKind PlayersWorkspace::kind() const
{
    return m_kind->currentIndex() == 0 ? PluginKind::Stories : PluginKind::Skills;
}

void PlayersWorkspace::setKind(PluginKind kind)
{
    m_kind->setCurrentIndex(kind == PluginKind::Stories ? 0 : 1);
    m_isKindChosen = true;
    invalidate();
}

void PlayersWorkspace::followEdit(const Edit& edit)
{
    if (edit.changes.size() > 1) {
        return;
    }
    for (const Change& change : edit.changes) {
        if (const StoredModel* model = thingAddedBy<StoredModel>(change)) {
            m_chosenModel = model->id;
            setKind(model->kind);
        } else if (isVisible() && thingAddedBy<RatingBatch>(change)) {
            setKind(PluginKind::Stories);
        } else if (isVisible() && thingAddedBy<PlayBatch>(change)) {
            setKind(PluginKind::Skills);
        }
    }
}

void PlayersWorkspace::refresh()
{
    const Project& project = studio().project();
    if (!m_isKindChosen) {
        m_kind->setCurrentIndex(project.ratingBatches.isEmpty() && !project.playBatches.isEmpty() ? 1 : 0);
    }
    QList<StoredModel> models = project.models;
    models.removeIf([this](const StoredModel& model) { return model.kind != kind(); });
    const bool isKept = models.isEmpty() || findById(models, m_chosenModel);
    m_model->list(models, isKept ? m_chosenModel : models.constLast().id);
    const ModelId model{m_model->currentId()};

    const bool showsData = m_views->currentIndex() == 0;
    // Were both shown for a moment, they would widen a small window for good.
    if (showsData) {
        m_factorControls->hide();
    }
    m_dataControls->setVisible(showsData);
    m_factorControls->setVisible(!showsData && model);
    m_selected->setModel(kind(), model);
    m_selected->setVisible(kind() == PluginKind::Stories ? !project.ratingBatches.isEmpty()
                                                         : !project.playBatches.isEmpty());
    m_data->refresh(kind());
    m_factors->refresh(kind(), model);
    m_pages->setCurrentIndex(m_views->currentIndex());
}

} // namespace plotloom
