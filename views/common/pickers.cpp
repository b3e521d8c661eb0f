#include "views/common/pickers.h"

#include <QListView>
#include <QScrollBar>
#include <QStylePainter>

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

void Picker::showPopup()
{
    // A list of players may be very long.
    constexpr int mostMeasured = 200;
    int widest = 0;
    for (int entry = 0; entry < std::min(count(), mostMeasured); ++entry) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(itemText(entry)));
    }
    const int letter = fontMetrics().averageCharWidth();
    view()->setMinimumWidth(std::min(widest, 70 * letter) + 2 * letter +
                            view()->verticalScrollBar()->sizeHint().width());
    QComboBox::showPopup();
}

void Picker::paintEvent(QPaintEvent* event)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    const int room = field.width() - 2 - (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room);
    if (option.currentText == currentText()) {
        QComboBox::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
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
