#include "views/players/type_list.h"

#include "model/project/data/population.h"
#include "model/project/models/player_analysis.h"
#include "views/common/form_wheel.h"
#include "views/common/widgets.h"
#include "views/players/type_card.h"

#include <QSpinBox>

namespace plotloom {
namespace {

QString aboutModel(const Studio& studio, const StoredModel& model, const analysis::FactorSpace& space)
{
    const auto plugin = studio.registry().find(model.kind, model.backend);
    QStringList sentences{Tr::tr("%1, seed %2.").arg(plugin ? plugin->name : model.backend).arg(model.seed)};
    const qsizetype simulated = space.players.simulated.size();
    if (model.population != Population::Everyone ||
        (simulated > 0 && simulated < space.players.names.size())) {
        sentences += populationTitle(model.population) + '.';
    }
    if (studio.project().isOutOfDate(model)) {
        sentences += Tr::tr("The data have changed since it was trained.");
    }
    if (!space.hasOwnTypes) {
        sentences += Tr::tr("It has no types of its own, so these are clusters of like players.");
    }
    return sentences.join(' ');
}

} // namespace

TypeList::TypeList(Studio& studio)
    : m_studio(studio), m_about(makeHint()), m_clusterRow(new QWidget),
      m_clusters(named(new QSpinBox, "clusterCount", Tr::tr("Number of types")))
{
    named(this, "typeList", Tr::tr("Player types"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(300);
    m_about->setObjectName("aboutModel");
    m_about->setFont(theme::font(theme::Text::Small));
    m_clusters->setRange(1, analysis::mostClusters);
    m_clusters->setKeyboardTracking(false);
    leaveWheelToForm(m_clusters);
    m_clusters->setToolTip(Tr::tr("Clusters by k-means. Another number takes the types' names away."));
    stackIn(m_clusterRow)->addLayout(rowOf({makeLabel(Tr::tr("Number of types")), nullptr, m_clusters}));
    auto* page = new QWidget;
    m_column = stackIn(page, theme::smallGap + 2, theme::smallGap + 2);
    m_column->addWidget(m_about);
    m_column->addWidget(m_clusterRow);
    m_column->addStretch();
    setWidget(page);
    connect(m_clusters, &QSpinBox::valueChanged, this, [this](int count) {
        if (const StoredModel* model = findById(m_studio.project().models, m_model.id)) {
            m_studio.accept(setClusterCount(*model, m_space, count));
        }
    });
}

void TypeList::describe(const StoredModel& model, const analysis::FactorSpace& space,
                        const std::optional<analysis::Stability>& stability)
{
    m_model = model;
    m_space = space;
    m_about->setText(aboutModel(m_studio, model, space));
    const QSignalBlocker quiet(m_clusters);
    m_clusters->setValue(clusterCountOf(model));
    m_clusterRow->setVisible(!space.hasOwnTypes);
    while (m_cards.size() < space.types.size()) {
        addCard();
    }
    for (int type = 0; type < m_cards.size(); ++type) {
        m_cards[type]->setVisible(type < space.types.size());
        if (type < space.types.size()) {
            m_cards[type]->describe(
                space, stability ? analysis::verdictName(analysis::verdictOnType(stability->ofType(type)))
                                 : QString());
        }
    }
}

void TypeList::addCard()
{
    const auto type = int(m_cards.size());
    auto* card = new TypeCard(type);
    m_cards += card;
    m_column->insertWidget(m_column->count() - 1, card);
    connect(card, &TypeCard::renamed, this, [this, type](const QString& name) {
        if (const StoredModel* model = findById(m_studio.project().models, m_model.id)) {
            m_studio.accept(nameType(*model, m_space, type, name));
        }
    });
    connect(card, &TypeCard::membersWanted, this,
            [this, type] { m_studio.selection().selectPlayers(membersOf(type)); });
    connect(card, &TypeCard::previewWanted, this, [this, type] { preview(type); });
}

QStringList TypeList::membersOf(int type) const
{
    QStringList names;
    for (const int player : m_space.types[type].members) {
        names += m_space.players.names[player];
    }
    return names;
}

void TypeList::preview(int type)
{
    if (m_space.skills) {
        Q_EMIT m_studio.missionRequested({m_model.id, membersOf(type)});
    } else if (m_space.hasOwnTypes) {
        Q_EMIT m_studio.storyRequested({m_model.id, {}, type});
    } else {
        Q_EMIT m_studio.storyRequested(
            {m_model.id, {m_space.players.names[m_space.types.at(type).typicalMember]}});
    }
}

} // namespace plotloom
