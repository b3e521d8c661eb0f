#include "views/battle/battle_workspace.h"

#include "model/core/backend_failure.h"
#include "model/project/missions/campaign.h"
#include "views/battle/arena.h"
#include "views/battle/cards.h"
#include "views/battle/result_figure.h"
#include "views/common/charts/figure_view.h"
#include "views/common/focus.h"
#include "views/common/panes.h"
#include "views/common/pickers.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace plotloom {
namespace {

/// The first entries of the list of players. Recorded people follow them.
enum Entry { NewPerson, GradualLearner, AllOrNoneLearner, FirstRecorded };

QString whyNothingIsPlayed(const Diagnostic& why)
{
    const QString text = why.toText().replace("\n  ", "\n");
    return why.code == "no-rules"
               ? Tr::tr("Battle plays only the spell game. Missions for other games are tried under "
                        "Missions › Playtest.") +
                     "\n\n" + text
               : text;
}

} // namespace

WorkspaceInfo BattleWorkspace::info()
{
    return {.views = {"battle"},
            .title = Tr::tr("Battle"),
            .help = Tr::tr("Play missions that fit themselves to you"),
            .icon = "controller",
            .manualPage = "battle.md"};
}

BattleWorkspace::BattleWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_preparing(studio.jobs(), 0), m_who(new Picker("battlePlayer")),
      m_curve(new Picker("battleCurve")), m_seconds(new QSpinBox),
      m_asks(new QCheckBox(Tr::tr("Ask how it was"))),
      m_skip(makeButton("skipMission", Tr::tr("To the end"), "skip-forward-fill")),
      m_leave(makeButton("leaveMission", Tr::tr("Leave"))), m_arena(new Arena), m_chart(new FigureView),
      m_doubt(makeHint())
{
    layOut();
    passFocusOn(content(), m_arena);
    connect(m_who, &QComboBox::activated, this, [this](int entry) {
        m_player = entry >= FirstRecorded ? m_who->currentText() : QString();
        m_kind.reset();
        if (entry == GradualLearner || entry == AllOrNoneLearner) {
            m_kind = entry == GradualLearner ? LearnerKind::Gradual : LearnerKind::AllOrNone;
        }
        m_watched.reset();
        restart();
    });
    connect(m_curve, &QComboBox::activated, this,
            [this, &studio] { studio.selection().select(CurveId{m_curve->currentId()}); });
    connect(&studio.selection(), &Selection::curveChanged, this, &BattleWorkspace::invalidate);
    connect(&studio.document(), &Document::changed, this, &BattleWorkspace::onEdit);
    connect(m_seconds, &QSpinBox::valueChanged, this, &BattleWorkspace::showMatch);
    connect(m_asks, &QCheckBox::toggled, this, &BattleWorkspace::showMatch);
    connect(m_leave, &QPushButton::clicked, this, [this] {
        m_arena->setFocus();
        restart();
    });
    connect(m_skip, &QPushButton::clicked, this, [this] {
        m_arena->setFocus();
        if (m_player.isEmpty()) {
            proceed();
        }
        m_match->skipToTheEnd();
    });
}

void BattleWorkspace::layOut()
{
    m_seconds->setObjectName("turnSeconds");
    m_seconds->setRange(1, 600);
    m_seconds->setSuffix(Tr::tr(" s"));
    m_seconds->setToolTip(Tr::tr("The time for a turn at the lowest level. Higher levels give less."));
    m_asks->setObjectName("asksAfterBattles");
    m_asks->setToolTip(Tr::tr("After each battle, ask how hard and how enjoyable it was"));
    m_curve->setToolTip(Tr::tr("How well the player should do over each mission after the tutorial"));
    m_curve->setPlaceholderText(Tr::tr("A gentle fall"));
    m_curve->setMinimumContentsLength(12);
    m_skip->setToolTip(Tr::tr("Have the learner play the rest of this mission at once"));
    m_leave->setToolTip(Tr::tr("End this mission here. Its turns are kept."));
    m_skip->hide();
    m_leave->setEnabled(false);

    auto* header = new HeaderBar;
    header->addLabelled(Tr::tr("Player"), m_who);
    header->addLabelled(Tr::tr("Curve"), m_curve);
    header->addLabelled(Tr::tr("Turn"), m_seconds);
    header->add(m_asks);
    header->addStretch();
    header->add(m_skip);
    header->add(m_leave);
    m_chart->setObjectName("resultChart");
    m_chart->setMinimumHeight(180);
    // A click on it must not take the keys from the game.
    m_chart->canvas()->setFocusPolicy(Qt::TabFocus);
    m_doubt->setObjectName("forecastDoubt");
    m_doubt->setMargin(theme::smallGap);
    m_doubt->setAlignment(Qt::AlignCenter);
    m_doubt->hide();
    QVBoxLayout* layout = stackIn(content());
    layout->addWidget(header);
    layout->addWidget(new Panes("battle", Qt::Vertical, {{m_arena, 70}, {m_chart, 30}}), 1);
    layout->addWidget(m_doubt);
}

std::optional<Workspace::Need> BattleWorkspace::need() const
{
    if (!studio().project().domains.isEmpty()) {
        return std::nullopt;
    }
    return Need{"controller", Tr::tr("Play a game that fits itself to you"),
                Tr::tr("Four mages meet four monsters, and each mission is made from how the last ones went. "
                       "The rules come from the project's domain."),
                projectActions().addSpellBattles};
}

void BattleWorkspace::refresh()
{
    const Curve* curve = studio().currentCurve();
    m_curve->list(studio().project().curves, curve ? curve->id : CurveId());
    listPlayers();
    if (!m_match || !m_match->hasBegun()) {
        restart();
    }
}

void BattleWorkspace::listPlayers()
{
    const Roster roster = studio().project().players(PluginKind::Skills);
    QStringList people = roster.names.names();
    people.removeIf([&](const QString& name) { return roster.simulated.contains(name); });
    if (!m_kind && !m_player.isEmpty() && !people.contains(m_player)) {
        people += m_player;
    }
    m_who->clear();
    m_who->addItems(QStringList{Tr::tr("A new player"), Tr::tr("Watch a gradual learner"),
                                Tr::tr("Watch an all-or-none learner")} +
                    people);
    if (m_kind) {
        m_who->setCurrentIndex(m_kind == LearnerKind::Gradual ? GradualLearner : AllOrNoneLearner);
    } else if (!m_player.isEmpty()) {
        m_who->setCurrentIndex(FirstRecorded + int(people.indexOf(m_player)));
    }
}

void BattleWorkspace::onEdit(const Edit& edit)
{
    if (m_isKeeping) {
        return;
    }
    const bool hasLostTurns = m_batch != BatchId() && !findById(studio().project().playBatches, m_batch);
    if (hasLostTurns || edit.has<Exchange<StoredDomain>>()) {
        m_preparing.cancel();
        dropMatch(Tr::tr("Preparing the mission…"), {});
        // A learner cannot unlearn, so another takes its place.
        m_watched.reset();
        m_player = m_kind ? QString() : m_player;
    }
    invalidate();
}

void BattleWorkspace::restart()
{
    if (m_watched && m_match && m_match->hasBegun() && !m_match->run().isOver()) {
        m_watched->learner.rest(m_watched->game->domain.rest);
    }
    dropMatch(Tr::tr("Preparing the mission…"), {});
    const Curve* curve = studio().currentCurve();
    m_preparing.request(
        [project = studio().project(), &registry = studio().registry(), player = m_player,
         wanted = curve ? std::optional(*curve) : std::nullopt](Progress& progress) {
            return catchingBackendFailure(
                [&] { return nextAssignment(project, registry, player, wanted, progress); });
        },
        [this](const Result<Assignment>& assignment) { start(assignment); });
}

void BattleWorkspace::dropMatch(const QString& title, const QString& text)
{
    m_batch = {};
    m_arena->setMatch(nullptr);
    m_arena->setCard(makeNotice(title, text));
    m_match.reset();
    m_doubt->hide();
    m_skip->setEnabled(false);
    m_leave->setEnabled(false);
}

void BattleWorkspace::start(const Result<Assignment>& assignment)
{
    if (!assignment) {
        dropMatch(Tr::tr("There is nothing to play"), whyNothingIsPlayed(assignment.error()));
        m_seconds->setEnabled(false);
        m_chart->setFigure({});
        return;
    }
    if (m_kind && !m_watched) {
        m_watched = std::make_shared<WatchedLearner>(assignment->game, *m_kind,
                                                     Seed(studio().project().playBatches.size()));
    }
    // The domain's time stands until the user sets another.
    const int seconds = int(std::min(std::round(assignment->game->rules.seconds.front()), 1e6));
    if (std::exchange(m_domainSeconds, seconds) != seconds) {
        m_seconds->setValue(seconds);
    }
    m_gesture = studio().document().newGesture();
    m_match = std::make_unique<Match>(*assignment, m_watched);
    connect(m_match.get(), &Match::changed, this, &BattleWorkspace::showMatch);
    connect(m_match.get(), &Match::recorded, this, &BattleWorkspace::keepTurns);
    m_arena->setMatch(m_match.get());
    if (isVisible() && !m_who->hasFocus() && !m_curve->hasFocus()) {
        m_arena->setFocus();
    }
    showMatch();
}

void BattleWorkspace::showMatch()
{
    if (!m_match) {
        return;
    }
    m_match->setSeconds(m_seconds->value());
    m_match->setAsking(m_asks->isChecked());
    m_arena->setCard(makeCard(*m_match, [this] { proceed(); }));

    const MissionRun& run = m_match->run();
    const Assignment& assignment = run.assignment();
    m_chart->setFigure(resultFigure(run));
    m_doubt->setText(assignment.doubt);
    m_doubt->setVisible(!assignment.doubt.isEmpty());
    m_seconds->setEnabled(!m_kind);
    m_asks->setVisible(!m_kind);
    m_skip->setVisible(m_kind.has_value());
    m_skip->setEnabled(!run.isOver());
    m_leave->setEnabled(m_match->hasBegun() && !run.isOver());
}

void BattleWorkspace::proceed()
{
    m_arena->setFocus();
    if (m_match->phase() == Match::Phase::Debrief) {
        restart();
    } else if (!m_player.isEmpty()) {
        m_match->proceed();
    } else if (m_kind) {
        nameNewPlayer("watched-" + learnerName(*m_kind));
    } else {
        askForText(this, Tr::tr("New player"), Tr::tr("Under what name should your turns be kept?"),
                   unusedName(Tr::tr("Player"), studio().project().players(PluginKind::Skills).names.names()),
                   [this](const QString& name) { nameNewPlayer(name); });
    }
}

void BattleWorkspace::nameNewPlayer(const QString& wish)
{
    m_player = unusedName(wish, studio().project().players(PluginKind::Skills).names.names());
    listPlayers();
    if (m_match) {
        m_match->proceed();
    }
}

void BattleWorkspace::keepTurns()
{
    Exchange<PlayBatch> change{{}, {batchOf(m_match->run(), m_player, m_kind.has_value())}};
    if (const PlayBatch* earlier = findById(studio().project().playBatches, m_batch)) {
        change.before += *earlier;
    }
    m_batch = change.after.first().id;
    const QScopedValueRollback keeping(m_isKeeping, true);
    studio().document().commit({Tr::tr("Play mission"), {change}}, m_gesture);
}

} // namespace plotloom
