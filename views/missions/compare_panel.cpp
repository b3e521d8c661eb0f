#include "views/missions/compare_panel.h"

#include "model/mission/performance_text.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/missions/side_by_side_dialog.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace plotloom {
namespace {

double meanForecastOf(const Mission& mission)
{
    double sum = 0;
    for (const MissionEvent& event : mission.events) {
        sum += event.outlook().predicted;
    }
    return sum / double(std::max<size_t>(mission.challenges().size(), 1));
}

} // namespace

QString playerTitle(const QString& player)
{
    if (player.isEmpty()) {
        return Tr::tr("A new player");
    }
    // Many logs number their players, and a bare number reads as a value.
    return std::ranges::all_of(player, [](QChar letter) { return letter.isDigit(); })
               ? Tr::tr("Player %1").arg(player)
               : player;
}

ComparePanel::ComparePanel(Studio& studio, DesignSession& session)
    : m_studio(studio), m_session(session), m_ranking(studio.jobs(), 0), m_designing(studio.jobs(), 0),
      m_candidate(new PlayerPicker("otherPlayer", playerTitle({}))),
      m_add(makeButton("addOther", Tr::tr("Add"), "plus-lg")),
      m_addLowAndHigh(makeButton("addLowAndHigh", Tr::tr("Add a low and a high scorer"), "people")),
      m_list(named(new QTreeWidget, "comparedPlayers", Tr::tr("Players who are drawn"))),
      m_relativeNote(makeHint(Tr::tr("The curve is relative, so each player is measured against targets of "
                                     "their own. The chart draws the first player's."))),
      m_remove(makeButton("removeOther", Tr::tr("Remove"), "trash")),
      m_adopt(makeButton("designForOther", Tr::tr("Design for this player"))),
      m_designForEach(
          makeButton("designForEach", Tr::tr("A mission for each, side by side…"), "layout-split"))
{
    m_candidate->setAccessibleName(Tr::tr("Player to add"));
    m_addLowAndHigh->setToolTip(Tr::tr("One from a tenth of the way up the model's ranking of the players, "
                                       "and one from a tenth of the way down"));
    m_adopt->setToolTip(Tr::tr("Make the mission for this player instead"));
    m_list->setHeaderLabels({Tr::tr("Player"), Tr::tr("Mean forecast"), Tr::tr("From the curve")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QVBoxLayout* column = stackIn(this, theme::gap, theme::smallGap + 2);
    column->addWidget(makeHint(Tr::tr("See how up to %n other player(s) would do on this same mission.",
                                      nullptr, DesignSession::mostOthers)));
    column->addLayout(rowOf({m_candidate, m_add, nullptr}));
    column->addLayout(rowOf({m_addLowAndHigh, nullptr}));
    column->addWidget(m_list, 1);
    column->addWidget(m_relativeNote);
    column->addLayout(rowOf({m_remove, m_adopt, nullptr}));
    column->addLayout(rowOf({m_designForEach, nullptr}));

    connect(m_add, &QPushButton::clicked, this, &ComparePanel::add);
    connect(m_addLowAndHigh, &QPushButton::clicked, this, &ComparePanel::addLowAndHigh);
    connect(m_designForEach, &QPushButton::clicked, this, &ComparePanel::designForEach);
    connect(m_candidate, &QComboBox::currentIndexChanged, this, &ComparePanel::updateButtons);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ComparePanel::updateButtons);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        QStringList others = m_session.others();
        others.remove(chosenOther());
        m_session.setPlayers(m_session.player(), others);
        refresh();
    });
    connect(m_adopt, &QPushButton::clicked, this, [this] {
        QStringList others = m_session.others();
        const QString adopted = std::exchange(others[chosenOther()], m_session.player());
        m_session.setPlayers(adopted, others);
        refresh();
    });
}

int ComparePanel::chosenOther() const
{
    const int other = m_list->currentIndex().row() - 1;
    return other < m_session.others().size() ? std::max(other, -1) : -1;
}

QString ComparePanel::headingOf(const QString& player) const
{
    const DesignSession::Shown* shown = m_session.shown();
    if (!shown || shown->designer != m_rankedBy.lock() || !m_lowAndHigh.contains(player)) {
        return playerTitle(player);
    }
    return playerTitle(player) + '\n' +
           (player == m_lowAndHigh.first() ? Tr::tr("a low scorer") : Tr::tr("a high scorer"));
}

void ComparePanel::add()
{
    m_session.setPlayers(m_session.player(), m_session.others() + QStringList(m_candidate->player()));
    refresh();
}

void ComparePanel::addLowAndHigh()
{
    const auto designer = m_session.shown()->designer;
    m_ranking.request([designer, players = m_session.roster().names.names()](
                          Progress& /*progress*/) { return lowAndHighScorers(*designer, players); },
                      [this, designer](const QStringList& found) {
                          m_lowAndHigh = found;
                          m_rankedBy = designer;
                          QStringList others = found + m_session.others();
                          others.removeDuplicates();
                          m_session.setPlayers(m_session.player(), others.mid(0, DesignSession::mostOthers));
                          refresh();
                      });
}

void ComparePanel::designForEach()
{
    m_designing.request(
        [project = m_studio.project(), shown = *m_session.shown()](Progress& progress) {
            return missionsForOthers(project, *shown.designer, shown.request, progress);
        },
        [this, inHand = m_session.toSave()](const Result<QList<SavedMission>>& others) {
            if (!others) {
                Q_EMIT m_studio.reported({others.error()});
                return;
            }
            const QList<SavedMission> missions = QList{inHand} + *others;
            QStringList headings;
            for (const SavedMission& saved : missions) {
                headings += headingOf(saved.aim.player);
            }
            showSideBySide(m_studio, missions, headings, this);
        });
}

void ComparePanel::updateButtons()
{
    const QString candidate = m_candidate->player();
    m_add->setEnabled(m_session.others().size() < DesignSession::mostOthers &&
                      candidate != m_session.player() && !m_session.others().contains(candidate));
    m_addLowAndHigh->setEnabled(m_session.shown() && m_session.roster().names.names().size() > 1);
    m_remove->setEnabled(chosenOther() >= 0);
    m_adopt->setEnabled(chosenOther() >= 0);
    const DesignSession::Shown* shown = m_session.shown();
    const bool hasOthers = shown && !shown->request.others.isEmpty();
    m_designForEach->setEnabled(hasOthers);
    m_relativeNote->setVisible(hasOthers && shown->request.aim.curves.first().isRelative);
}

void ComparePanel::refresh()
{
    const QStringList drawn = QStringList(m_session.player()) + m_session.others();
    m_candidate->setPlayers(m_session.roster());
    while (drawn.contains(m_candidate->player()) && m_candidate->currentIndex() + 1 < m_candidate->count()) {
        m_candidate->setCurrentIndex(m_candidate->currentIndex() + 1);
    }
    m_list->clear();
    const DesignSession::Shown* shown = m_session.shown();
    const bool isCurrent = shown && QStringList(shown->request.aim.player) + shown->request.others == drawn;
    for (int index = 0; index < drawn.size(); ++index) {
        auto* row = new QTreeWidgetItem(m_list, {headingOf(drawn[index])});
        row->setFont(0, theme::font(index == 0 ? theme::Text::Strong : theme::Text::Body));
        if (isCurrent) {
            const Mission theirs = shown->preview.others.value(index - 1, shown->mission());
            row->setText(1, performanceText(meanForecastOf(theirs), shown->domain().performance));
            row->setText(2, gapText(theirs.measures));
        }
    }
    updateButtons();
}

} // namespace plotloom
