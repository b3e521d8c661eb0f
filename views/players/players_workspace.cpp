#include "views/players/players_workspace.h"

#include "views/common/widgets.h"
#include "views/players/training_card.h"

#include <QScrollArea>

namespace plotloom {

PlayersWorkspace::PlayersWorkspace(Studio& studio, ProjectActions& actions) : Workspace(studio, actions)
{
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
    row->setSpacing(theme::gap);
    for (const PluginKind kind : {PluginKind::Stories, PluginKind::Skills}) {
        m_cards += new TrainingCard(studio, actions, kind);
        row->addWidget(m_cards.last(), 1);
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    stackIn(content())->addWidget(scroller);
    connect(&studio.document(), &Document::changed, this, &PlayersWorkspace::invalidate);
}

void PlayersWorkspace::refresh()
{
    std::ranges::for_each(std::as_const(m_cards), &TrainingCard::refresh);
}

} // namespace plotloom
