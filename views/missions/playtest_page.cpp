#include "views/missions/playtest_page.h"

#include "views/common/charts/figure_view.h"
#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/text_table_view.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QSpinBox>
#include <QStackedWidget>

namespace plotloom {

PlaytestPage::PlaytestPage(Studio& studio, ProjectActions& actions, Suppliers suppliers,
                           DesignSession& session)
    : MissionPage(studio, actions, suppliers), m_session(session),
      m_subject(named(new QComboBox, "playtestSubject", Tr::tr("What is played"))),
      m_missions(named(new QSpinBox, "playtestMissions", Tr::tr("Missions"))),
      m_players(named(new QSpinBox, "playtestPlayers", Tr::tr("Players"))),
      m_testers(named(new QComboBox, "playtesters", Tr::tr("Who plays"))),
      m_run(makePrimaryButton("runPlaytest", {})), m_pages(new QStackedWidget), m_notice(makeHint()),
      m_summary(makeLabel()), m_who(makeHint()), m_spread(new FigureView), m_distances(new FigureView),
      m_table(new TextTableView)
{
    m_pages->addWidget(makeInvitation(
        theme::icon("people", theme::colours().accent), Tr::tr("Try it on hundreds of simulated players"),
        Tr::tr("Have them all play the mission that you are designing, or give each a campaign of missions "
               "made for them along your curve. Then see how widely their scores spread."),
        {}));
    m_pages->addWidget(makeResults());
    m_notice->setContentsMargins(theme::gap, theme::smallGap, theme::gap, theme::smallGap);
    QVBoxLayout* column = stackIn(content());
    column->addWidget(makeHeader());
    column->addWidget(m_notice);
    column->addWidget(m_pages, 1);
    passFocusOn(content(), m_run);

    connect(m_run, &QPushButton::clicked, this, &PlaytestPage::runOrStop);
    connect(m_subject, &QComboBox::activated, this,
            [this](int index) { m_missions->setValue(index == 0 ? 1 : 3); });
    connect(&session, &DesignSession::outdated, this, &PlaytestPage::invalidate);
    connect(&session, &DesignSession::changed, this, &PlaytestPage::updateControls);
    connect(&studio.jobs(), &Jobs::ended, this, &PlaytestPage::updateControls);
}

QWidget* PlaytestPage::makeHeader()
{
    m_subject->addItems({Tr::tr("This mission, for everyone"), Tr::tr("A campaign fitted to each")});
    m_missions->setRange(1, mostCampaignMissions);
    m_missions->setToolTip(Tr::tr("How many missions each plays in a row"));
    m_players->setRange(1, mostPlaytesters);
    m_players->setSingleStep(50);
    m_players->setValue(PlaytestRequest().players);
    m_testers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* header = new HeaderBar;
    header->add(m_subject);
    header->addLabelled(Tr::tr("Missions"), m_missions);
    header->addLabelled(Tr::tr("Players"), m_players);
    header->add(m_testers);
    header->add(m_run);
    header->addStretch();
    return header;
}

QWidget* PlaytestPage::makeResults()
{
    m_summary->setObjectName("playtestSummary");
    m_summary->setWordWrap(true);
    m_who->setObjectName("playtestWho");
    m_spread->setObjectName("playtestSpread");
    QFrame* page = makeFrame("pane");
    QVBoxLayout* column = stackIn(page, theme::gap, theme::smallGap);
    column->addWidget(m_summary);
    column->addWidget(m_who);
    column->addWidget(
        new Panes(
            "playtest", Qt::Vertical,
            {{new Panes("spread", Qt::Horizontal, {{m_spread, 64}, {m_distances, 36}}), 62}, {m_table, 38}}),
        1);
    return page;
}

void PlaytestPage::refresh()
{
    m_session.update();
    updateControls();
}

void PlaytestPage::updateControls()
{
    if (!isVisible()) {
        return;
    }
    const DesignSession::Shown* shown = m_session.shown();
    m_run->setText(isRunning() ? Tr::tr("Stop") : Tr::tr("Playtest", "verb"));
    m_run->setEnabled(shown || isRunning());
    const bool isStale =
        shown && m_tested &&
        (m_tested->designer != shown->designer || m_tested->request.aim != shown->request.aim ||
         m_tested->mission().challenges() != shown->mission().challenges());
    const QString staleness = isStale ? Tr::tr("The design has changed since this playtest.") : QString();
    m_notice->setText(shown ? staleness : m_session.notes());
    m_notice->setVisible(!m_notice->text().isEmpty());
    if (const Testers usual = shown ? usualTesters(shown->domain()) : m_usualTesters.value_or(Testers::Model);
        std::exchange(m_usualTesters, usual) != usual) {
        const QStringList titles{Tr::tr("Gradual learners"), Tr::tr("All-or-none learners"),
                                 Tr::tr("Simulated from the skill model")};
        m_testers->clear();
        for (int testers = int(usual); testers < titles.size(); ++testers) {
            m_testers->addItem(titles[testers], testers);
            m_testers->setItemData(m_testers->count() - 1, plainToolTip(describeTesters(Testers(testers))),
                                   Qt::ToolTipRole);
        }
    }
}

void PlaytestPage::runOrStop()
{
    if (isRunning()) {
        m_job->progress.cancel();
        return;
    }
    const DesignSession::Shown shown = *m_session.shown();
    const bool isFixed = m_subject->currentIndex() == 0;
    PlaytestRequest request{requestFor(shown.request, shown.domain()), m_missions->value(),
                            m_players->value(), Testers(m_testers->currentData().toInt()),
                            shown.request.draft.seed};
    request.mission.events = isFixed ? shown.mission().events : QList<MissionEvent>();
    const QString subject =
        isFixed ? Tr::tr("Everyone played the mission “%1”.").arg(suggestedName(shown.request.aim))
                : Tr::tr("Each played missions of their own along “%1”.")
                      .arg(shown.request.aim.curves.first().name);
    m_job = studio().jobs().run(
        Tr::tr("Playtesting"), this,
        [designer = shown.designer, project = studio().project(), request](Progress& progress) {
            return playtest(*designer, project.plays(), request, progress);
        },
        [this, shown, subject](const Result<Playtest>& result) {
            Q_EMIT studio().reported(result ? Diagnostics() : Diagnostics{result.error()});
            if (result) {
                m_tested = shown;
                showResult(*result, subject);
            }
        });
    updateControls();
}

void PlaytestPage::showResult(const Playtest& result, const QString& subject)
{
    m_summary->setText(subject + ' ' + describePlaytest(result));
    m_who->setText(describeTesters(result.testers));
    m_spread->setFigure(spreadFigure(result));
    m_distances->setFigure(distanceFigure(result));
    m_table->setTable(spreadTable(result));
    m_pages->setCurrentIndex(1);
    updateControls();
}

} // namespace plotloom
