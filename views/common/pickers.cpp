#include "views/common/pickers.h"

#include "model/core/tr.h"

#include <QListView>

namespace plotloom {

Picker::Picker(const QString& objectName)
{
    setObjectName(objectName);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(17);
    setMaxVisibleItems(18);
    // A scrolling list rather than a menu as tall as the screen.
    setStyleSheet("combobox-popup: 0;");
    static_cast<QListView*>(view())->setUniformItemSizes(true);
}

PlayerPicker::PlayerPicker(const QString& objectName, QString newcomerText)
    : Picker(objectName), m_newcomerText(std::move(newcomerText))
{
    addItem(m_newcomerText);
}

void PlayerPicker::setPlayers(const Roster& players)
{
    if (players == m_players) {
        return;
    }
    const QString chosen = player();
    m_players = players;
    QStringList entries{m_newcomerText};
    for (const QString& name : players.names.names()) {
        entries += isSimulated(name) ? Tr::tr("%1 (simulated)").arg(name) : name;
    }
    clear();
    addItems(entries);
    choose(chosen);
}

void PlayerPicker::choose(const QString& player)
{
    setCurrentIndex(m_players.names.indexOf(player) + 1);
}

} // namespace plotloom
