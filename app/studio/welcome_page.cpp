#include "app/studio/welcome_page.h"

#include "app/studio/recent_projects.h"
#include "model/core/tr.h"
#include "views/common/focus.h"
#include "views/common/widgets.h"

#include <QAction>
#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

namespace plotloom {
namespace {

QVBoxLayout* beginCard(QFrame* card, const QString& title)
{
    QVBoxLayout* column = stackIn(card, theme::largeGap - 4, theme::smallGap + 2);
    column->addWidget(makeLabel(title, theme::Text::Strong));
    return column;
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction*>& beginnings)
    : m_recent(named(new QTreeWidget, "recentProjects", Tr::tr("Recent projects"))),
      m_noneYet(makeHint(Tr::tr("The projects that you open will be listed here.")))
{
    QList<QWidget*> buttons;
    for (QAction* action : beginnings) {
        buttons += makeButton(action, buttons.isEmpty());
    }
    passFocusOn(this, buttons.first());
    auto* cards = new QWidget;
    cards->setMaximumWidth(64 * fontMetrics().height());
    QHBoxLayout* pair = rowOf({makeRecentCard(), makeTutorialCard()});
    pair->setSpacing(theme::largeGap);
    pair->setStretch(0, 1);
    pair->setStretch(1, 1);
    cards->setLayout(pair);
    QHBoxLayout* centred = rowOf({nullptr, cards, nullptr});
    centred->setStretch(1, 1);

    QVBoxLayout* column = stackIn(this, theme::largeGap);
    column->addStretch(2);
    column->addWidget(makeInvitation(theme::icon("plotloom"), Tr::tr("Welcome to Plotloom"),
                                     Tr::tr("A studio for stories and missions that adapt to each player. "
                                            "The example has four books and trained models, ready to try."),
                                     buttons));
    column->addLayout(centred);
    column->addStretch(3);
}

QWidget* WelcomePage::makeTutorialCard()
{
    struct Tutorial {
        QString page;
        QString icon;
        QString title;
    };
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = beginCard(card, Tr::tr("Tutorials"));
    for (const auto& [page, icon, title] :
         {Tutorial{"tutorial-author.md", "book", Tr::tr("Authors: from a PDF to a book that adapts")},
          Tutorial{"tutorial-researcher.md", "people", Tr::tr("Researchers: from a spreadsheet to figures")},
          Tutorial{"tutorial-designer.md", "graph-up", Tr::tr("Designers: from a play log to missions")},
          Tutorial{{}, "info-circle", Tr::tr("The whole manual")}}) {
        QPushButton* button = makeButton("read:" + page, title, icon);
        button->setProperty("role", "tile");
        connect(button, &QPushButton::clicked, this, [this, wanted = page] { Q_EMIT manualWanted(wanted); });
        column->addWidget(button);
    }
    column->addStretch();
    return card;
}

QWidget* WelcomePage::makeRecentCard()
{
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setAllColumnsShowFocus(true);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setCursor(Qt::PointingHandCursor);
    m_recent->header()->setSectionResizeMode(QHeaderView::Stretch);
    const auto choose = [this](const QTreeWidgetItem* item) {
        Q_EMIT projectChosen(item->data(0, Qt::UserRole).toString());
    };
    connect(m_recent, &QTreeWidget::itemClicked, this, choose);
    connect(m_recent, &QTreeWidget::itemActivated, this, choose);

    auto* forget = new QAction(Tr::tr("Remove from this list"), m_recent);
    forget->setShortcut(QKeySequence::Delete);
    forget->setShortcutContext(Qt::WidgetShortcut);
    m_recent->addAction(forget);
    m_recent->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(forget, &QAction::triggered, this, [this] {
        recent::remove(m_recent->currentIndex().siblingAtColumn(0).data(Qt::UserRole).toString());
        listRecentProjects();
    });

    QFrame* card = makeFrame("card");
    QVBoxLayout* column = beginCard(card, m_recent->accessibleName());
    column->addWidget(m_recent, 1);
    column->addWidget(m_noneYet, 1, Qt::AlignTop);
    return card;
}

void WelcomePage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    listRecentProjects();
}

void WelcomePage::listRecentProjects()
{
    m_recent->clear();
    for (const QString& path : recent::projects()) {
        const QFileInfo file(path);
        auto* item =
            new QTreeWidgetItem(m_recent, {file.completeBaseName(), QDir::toNativeSeparators(file.path())});
        item->setData(0, Qt::UserRole, path);
        item->setIcon(0, theme::icon("folder2-open"));
        item->setForeground(1, theme::colours().faint);
        item->setToolTip(0, plainToolTip(QDir::toNativeSeparators(path)));
        item->setToolTip(1, item->toolTip(0));
    }
    m_recent->setVisible(m_recent->topLevelItemCount() > 0);
    m_noneYet->setVisible(m_recent->topLevelItemCount() == 0);
}

} // namespace plotloom
