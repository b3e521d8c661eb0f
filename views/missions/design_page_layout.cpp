#include "views/common/charts/curve_chart.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/missions/design_page.h"
#include "views/missions/mission_menu.h"
#include "views/missions/timeline.h"

#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace plotloom {
namespace {

QToolButton* makeWordButton(const QString& objectName, const QString& text, const QString& icon,
                            const QString& help)
{
    QToolButton* button = makeToolButton(objectName, text, icon);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(help);
    return button;
}

QToolButton* makeWordButton(QAction* action)
{
    QToolButton* button = makeWordButton(action->objectName(), action->iconText(), action->data().toString(),
                                         action->toolTip());
    action->setIcon(button->icon());
    action->setIconVisibleInMenu(false);
    button->setDefaultAction(action);
    return button;
}

QToolButton* makeMenuButton(const QString& objectName, const QString& text, const QString& icon, QMenu* menu)
{
    QToolButton* button = makeToolButton(objectName, text, icon);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setStyleSheet("::menu-indicator { image: none; }");
    return button;
}

} // namespace

QWidget* DesignPage::makeHeader(QAction* newCurve, QMenu* curveMenu)
{
    QPushButton* roll = makeButton(m_menu.roll);
    roll->setToolTip(m_menu.roll->toolTip());
    QPushButton* save = makeButton(m_menu.save);
    save->setToolTip(m_menu.save->toolTip());
    auto* header = new HeaderBar;
    header->addLabelled(Tr::tr("Player"), m_player);
    header->addLabelled(Tr::tr("Curve"), m_curve);
    header->add(makeToolButton(newCurve));
    header->add(makeMenuButton("curveMenu", Tr::tr("Rename, duplicate, delete, import or export curves"),
                               "three-dots", curveMenu));
    header->addStretch();
    header->add(roll);
    header->add(save);
    header->add(
        makeMenuButton("exportMission", Tr::tr("Export the mission"), "box-arrow-up", m_menu.exports));
    return header;
}

QLayout* DesignPage::makeTools()
{
    QToolButton* freehand =
        makeWordButton("freehand", Tr::tr("Draw"), "pencil",
                       Tr::tr("Draw the curve freehand. The line is reduced to a few points."));
    QToolButton* snap =
        makeWordButton("snap", Tr::tr("Snap"), "grid-3x3",
                       Tr::tr("Move points in round steps. Hold Shift while dragging for the opposite."));
    freehand->setCheckable(true);
    snap->setCheckable(true);
    const QString pointsHint = Tr::tr("Drag the round points. Double-click adds one; right-click for more.");
    QLabel* hint = makeHint(pointsHint);
    hint->setFont(theme::font(theme::Text::Small));
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(freehand, &QToolButton::toggled, this, [this, hint, pointsHint](bool isOn) {
        m_chart->setFreehand(isOn);
        hint->setText(isOn ? Tr::tr("Draw across the chart. Turn Draw off to move single points.")
                           : pointsHint);
    });
    connect(snap, &QToolButton::toggled, m_chart, &CurveChart::setSnapping);
    QHBoxLayout* row = rowOf({freehand, snap});
    row->addWidget(hint, 1);
    row->setContentsMargins(theme::smallGap, theme::smallGap, theme::gap, 0);
    return row;
}

QLayout* DesignPage::makeEventButtons()
{
    QToolButton* mend = makeWordButton(m_menu.mend);
    mend->hide();
    connect(m_menu.mend, &QAction::enabledChanged, mend, &QWidget::setVisible);
    QHBoxLayout* row =
        rowOf({makeWordButton(m_menu.lock), makeWordButton(m_menu.lockStory), makeWordButton(m_menu.replan),
               makeWordButton(m_menu.startAfresh), mend, nullptr});
    row->setContentsMargins(theme::smallGap, 2, theme::gap, 2);
    return row;
}

QWidget* DesignPage::makeBoard()
{
    m_chart->setObjectName("curveChart");
    m_chart->setMinimumSize(380, 190);
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* words = makeFrame("pane");
    m_verdictRow = new QHBoxLayout(words);
    m_verdictRow->setContentsMargins(theme::gap + 2, 2, theme::gap, 2);
    m_verdictRow->addWidget(m_verdict, 1);
    // Of one height, so that a longer verdict does not move the chart under a drag.
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(Tr::tr("How well the mission fits"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(words);
    scroller->setFixedHeight(4 * fontMetrics().lineSpacing() + theme::smallGap);

    QFrame* board = makeFrame("pane");
    QVBoxLayout* column = stackIn(board);
    column->addLayout(makeTools());
    column->addWidget(m_chart, 1);
    column->addWidget(m_timeline);
    column->addLayout(makeEventButtons());
    column->addWidget(scroller);
    return board;
}

} // namespace plotloom
