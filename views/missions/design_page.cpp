#include "views/missions/design_page.h"

#include "model/mission/performance_text.h"
#include "views/common/charts/curve_chart.h"
#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"
#include "views/missions/compare_panel.h"
#include "views/missions/curve_panel.h"
#include "views/missions/event_panel.h"
#include "views/missions/mission_menu.h"
#include "views/missions/mission_text.h"
#include "views/missions/score_panel.h"
#include "views/missions/timeline.h"
#include "views/missions/versions_panel.h"

#include <QTabBar>
#include <QTabWidget>

#include <cmath>

namespace plotloom {
namespace {

/// Whether the search may have left the curve for the sake of other parts of the cost.
bool mayHaveTradedTheCurve(const Mission& mission)
{
    constexpr double strikingShare = 0.05;
    const FitnessWeights& weights = mission.fitness.weights;
    return mission.gap() > strikingShare * firstWithCurve(mission.measures).scale.span() &&
           weights[FitnessPart::Doubt] + weights[FitnessPart::Repetition] > 0 &&
           mission.outOfReach.isEmpty() && std::ranges::none_of(mission.events, &MissionEvent::isLocked);
}

QStringList verdictOn(const DesignSession::Shown& shown)
{
    const Mission& mission = shown.mission();
    const MissionDraft& draft = shown.request.draft;
    QString fit = Tr::tr("The forecast lies about %1 from the curve.").arg(gapText(mission.measures));
    if (draft.beforeEdit && draft.isHeldFor(shown.request.aim)) {
        fit += ' ' + Tr::tr("Your edit took the cost from %L1 to %L2; lower is better.")
                         .arg(draft.beforeEdit->cost(), 0, 'f', 3)
                         .arg(mission.fitness.cost(), 0, 'f', 3);
    } else if (mayHaveTradedTheCurve(mission)) {
        fit += ' ' +
               Tr::tr("The search also avoids doubtful forecasts and repeated tasks. To put the curve first, "
                      "lower those two weights under Score.");
    }
    QStringList lines{fit};
    std::ranges::transform(mission.problems, std::back_inserter(lines), &MissionProblem::message);
    QStringList help;
    for (const OutOfReach& stretch : mission.outOfReach) {
        lines.last() += ' ' + stretch.message;
        help += stretch.help;
    }
    help.removeDuplicates();
    return help.isEmpty() ? lines : lines + QStringList(help.join(' '));
}

/// For a curve that nothing forecasts yet.
Scale scaleAround(const Curve& curve)
{
    const Scale used = scaleOf(curve.keys, &Curve::Key::performance);
    return curve.isRelative ? Scale{0, 1}
                            : Scale{std::min(0.0, std::floor(used.low)), std::max(1.0, std::ceil(used.high))};
}

} // namespace

DesignPage::DesignPage(Studio& studio, ProjectActions& actions, Suppliers suppliers, DesignSession& session,
                       QMenu* curveMenu, MissionMenu& missionMenu)
    : MissionPage(studio, actions, suppliers), m_session(session), m_menu(missionMenu),
      m_nudging(studio.document().newGesture()), m_player(new PlayerPicker("player", playerTitle({}))),
      m_curve(new Picker("curve")), m_chart(new CurveChart), m_timeline(new Timeline), m_verdict(makeLabel()),
      m_panels(named(new QTabWidget, "missionPanels", Tr::tr("About the mission"))),
      m_text(new MissionText("missionText")), m_curvePanel(new CurvePanel),
      m_eventPanel(new EventPanel(session)), m_score(new ScorePanel(studio, session)),
      m_versions(new VersionsPanel(studio, session)), m_compare(new ComparePanel(studio, session))
{
    m_panels->addTab(m_text, Tr::tr("Story"));
    m_panels->addTab(m_curvePanel, Tr::tr("Curve"));
    m_panels->addTab(m_eventPanel, Tr::tr("Edit"));
    m_panels->addTab(m_versions, Tr::tr("Versions"));
    m_panels->addTab(m_compare, Tr::tr("Compare"));
    m_panels->addTab(m_score, Tr::tr("Score"));
    QFrame* side = makeFrame("pane");
    stackIn(side)->addWidget(m_panels);
    QVBoxLayout* layout = stackIn(content());
    layout->addWidget(makeHeader(suppliers.newCurve, curveMenu));
    layout->addWidget(new Panes("design", Qt::Horizontal, {{makeBoard(), 66}, {side, 34}}), 1);
    passFocusOn(content(), m_chart);

    connectCurve();
    connectEvents();
    connect(m_player, &QComboBox::activated, this,
            [this] { m_session.setPlayers(m_player->player(), m_session.others()); });
    connect(m_panels, &QTabWidget::currentChanged, this, &DesignPage::showPanel);
    connect(&session, &DesignSession::outdated, this, &DesignPage::invalidate);
    connect(&session, &DesignSession::changed, this, &DesignPage::showAll);
}

void DesignPage::connectCurve()
{
    connect(m_curve, &QComboBox::activated, this,
            [this] { studio().selection().select(CurveId{m_curve->currentId()}); });
    connect(m_chart, &CurveChart::dragged, this, [this](const CurveKeys& keys) {
        m_session.setDragged(keys == studio().currentCurve()->keys ? std::nullopt : std::optional(keys));
    });
    connect(m_chart, &CurveChart::edited, this, [this](const CurveKeys& keys, bool isNudge) {
        Curve curve = *studio().currentCurve();
        curve.keys = keys;
        commitCurve(curve, Tr::tr("Edit curve"), isNudge ? m_nudging : 0);
    });
    connect(m_chart, &CurveChart::keySelected, this, [this](int index) {
        m_nudging = studio().document().newGesture();
        m_curvePanel->selectKey(index);
    });
    connect(m_chart, &CurveChart::typingWanted, this, [this] {
        m_panels->setCurrentWidget(m_curvePanel);
        m_curvePanel->startTyping();
    });
    connect(m_curvePanel, &CurvePanel::edited, this, [this](const Curve& curve, const QString& description) {
        Q_EMIT studio().reported({});
        commitCurve(curve, description);
    });
    connect(m_curvePanel, &CurvePanel::refused, this,
            [this](const QString& why) { Q_EMIT studio().reported({warning("bad-number", {}, why)}); });
    connect(m_curvePanel, &CurvePanel::keySelected, m_chart, &CurveChart::selectKey);
    connect(m_curvePanel, &CurvePanel::additionWanted, m_chart, &CurveChart::addKey);
    connect(m_curvePanel, &CurvePanel::removalWanted, m_chart, &CurveChart::removeKey);
}

void DesignPage::connectEvents()
{
    connect(
        m_chart, &CurveChart::plotAreaMoved, this,
        [this] { m_timeline->setEnds(m_chart->pixelOf({0, 0}).x(), m_chart->pixelOf({1, 0}).x()); },
        Qt::QueuedConnection);
    connect(m_timeline, &Timeline::eventChosen, this, [this](int event) {
        m_menu.choose(event);
        m_text->reveal(event);
    });
    connect(m_timeline, &Timeline::editingWanted, this, [this] { m_panels->setCurrentWidget(m_eventPanel); });
    connect(m_text, &MissionText::eventChosen, &m_menu, &MissionMenu::choose);
    connect(m_eventPanel, &EventPanel::eventChosen, &m_menu, &MissionMenu::choose);
    connect(&m_menu, &MissionMenu::chosenChanged, this, &DesignPage::showChosen);
}

void DesignPage::showView(const QString& name)
{
    m_panels->setCurrentWidget(name == "curves" ? static_cast<QWidget*>(m_curvePanel) : m_text);
}

void DesignPage::showEvent(QShowEvent* event)
{
    m_panels->setMinimumWidth(m_panels->tabBar()->sizeHint().width());
    m_menu.setAvailable(true);
    MissionPage::showEvent(event);
    // The playtest page may have moved the session on.
    showAll();
}

void DesignPage::hideEvent(QHideEvent* event)
{
    m_menu.setAvailable(false);
    MissionPage::hideEvent(event);
}

std::optional<Workspace::Need> DesignPage::need() const
{
    return studio().currentCurve() ? std::nullopt : MissionPage::need();
}

void DesignPage::refresh()
{
    m_curve->list(studio().project().curves, studio().currentCurve()->id);
    m_session.update();
    showCurve();
    showVerdict();
}

void DesignPage::commitCurve(const Curve& curve, const QString& description, int gesture)
{
    if (const Curve before = *studio().currentCurve(); before != curve) {
        studio().document().commit(replacement(description, before, curve), gesture);
    }
}

void DesignPage::showAll()
{
    if (!isVisible() || !studio().currentCurve()) {
        return;
    }
    m_player->setPlayers(m_session.roster());
    m_player->choose(m_session.player());
    if (const DesignSession::Shown* shown = m_session.shown()) {
        m_timeline->setMission(shown->mission(), shown->domain());
        m_text->setMission(shown->mission(), shown->domain());
    } else {
        m_timeline->setMission({}, {});
        // The verdict has room for only the first lines of a failure.
        const QString failed = MissionPage::need() ? QString() : m_session.notes();
        m_text->setMessage(failed.isEmpty() ? Tr::tr("The mission's story will stand here.") : failed);
    }
    showCurve();
    showVerdict();
    showChosen();
}

void DesignPage::showCurve()
{
    const Curve& curve = *studio().currentCurve();
    const DesignSession::Shown* shown = m_session.shown();
    const auto measure = shown ? measureOf(curve, shown->mission().measures) : std::nullopt;
    const Scale scale = measure ? shown->mission().measures[*measure].scale : scaleAround(curve);
    const auto reach = measure ? reachOf(shown->mission(), *measure) : std::nullopt;
    QList<Series> forecasts;
    if (measure) {
        forecasts += forecastOf(shown->mission(), *measure, playerTitle(shown->request.aim.player));
        for (qsizetype other = 0; other < shown->preview.others.size(); ++other) {
            forecasts +=
                forecastOf(shown->preview.others[other], *measure, playerTitle(shown->request.others[other]));
        }
        if (forecasts.size() == 1) {
            const bool hasIntervals = std::ranges::any_of(
                forecasts.first().data, [](const Datum& datum) { return datum.interval.has_value(); });
            forecasts.first().name =
                hasIntervals ? Tr::tr("Forecast, with its 90% interval") : Tr::tr("Forecast");
        }
    }
    const QString name = measure ? shown->mission().measures[*measure].measure : curve.measure;
    const QString title = name.isEmpty() ? Tr::tr("Performance") : name;
    m_chart->setMeasure(curve.isRelative && !measure ? Tr::tr("Share of the player's reach") : title);
    m_chart->setCurve(curve, scale, reach);
    m_chart->setForecasts(forecasts);
    m_curvePanel->setCurve(curve, scale, reach.value_or(ReachBand::level(scale)), m_session.otherMeasures());
    m_curvePanel->selectKey(m_chart->selectedKey());
}

void DesignPage::showVerdict()
{
    if (m_supplier) {
        m_supplier->hide();
        std::exchange(m_supplier, nullptr)->deleteLater();
    }
    if (const auto lacking = MissionPage::need()) {
        m_verdict->setText(lacking->title + '\n' + lacking->text);
        m_supplier = makeButton(lacking->action, true);
        m_verdictRow->addWidget(m_supplier, 0, Qt::AlignTop);
        return;
    }
    const QStringList lines = m_session.shown() ? verdictOn(*m_session.shown()) : QStringList();
    m_verdict->setText((lines + QStringList(m_session.notes())).join('\n').trimmed());
}

void DesignPage::showChosen()
{
    const int chosen = m_menu.chosen();
    const DesignSession::Shown* shown = m_session.shown();
    m_timeline->setSelected(chosen);
    m_text->setSelected(chosen);
    m_chart->markPosition(shown && chosen >= 0 ? std::optional(shown->mission().events.value(chosen).position)
                                               : std::nullopt);
    showPanel();
}

void DesignPage::showPanel()
{
    const QWidget* panel = m_panels->currentWidget();
    if (panel == m_score) {
        m_score->refresh();
    } else if (panel == m_versions) {
        m_versions->refresh();
    } else if (panel == m_compare) {
        m_compare->refresh();
    } else if (panel == m_eventPanel) {
        m_eventPanel->setEvent(m_menu.chosen());
    }
}

} // namespace plotloom
