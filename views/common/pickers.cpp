#include "views/common/pickers.h"

#include <QListView>

namespace plotloom {

Picker::Picker(const QString& objectName)
{
    setObjectName(objectName);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(17);
    setMaxVisibleItems(18);
    setProperty("role", "picker");
    static_cast<QListView*>(view())->setUniformItemSizes(true);
}

PlayerPicker::PlayerPicker(const QString& objectName, QString newcomerText)
    : Picker(objectName), m_newcomerText(std::move(newcomerText)), m_list(new RosterModel(this))
{
    m_list->setContents({{m_newcomerText}}, {});
    setModel(m_list);
}

void PlayerPicker::setPlayers(const Roster& players)
{
    if (players != m_list->players()) {
        const QString chosen = player();
        m_list->setContents({{m_newcomerText}}, players);
        choose(chosen);
    }
}

void PlayerPicker::choose(const QString& player)
{
    setCurrentIndex(m_list->rowOf(player));
}

} // namespace plotloom
