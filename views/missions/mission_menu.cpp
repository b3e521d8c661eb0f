#include "views/missions/mission_menu.h"

#include "views/common/widgets.h"
#include "views/missions/mission_export_menu.h"
#include "views/missions/replan_dialog.h"

#include <QMenu>

namespace plotloom {
namespace {

QAction* addMissionAction(QMenu& menu, const QString& objectName, const QString& text, const QString& icon,
                          const QString& help, const QKeySequence& keys = {})
{
    QAction* action = menu.addAction(text);
    action->setObjectName(objectName);
    action->setData(icon);
    action->setToolTip(help);
    action->setShortcut(keys);
    return action;
}

} // namespace

MissionMenu::MissionMenu(Studio& studio, DesignSession& session, QMenu& menu, QWidget* dialogParent)
    : QObject(dialogParent),
      roll(addMissionAction(menu, "anotherMission", Tr::tr("&Roll again"), "dice-5",
                            Tr::tr("Another mission, with the next seed. What is locked or played stays."),
                            Tr::tr("Ctrl+R"))),
      lock(addMissionAction(menu, "lockEvent", Tr::tr("&Lock"), "lock-fill",
                            Tr::tr("Keep the chosen event when the rest is rolled again"), Tr::tr("Ctrl+L"))),
      lockStory(
          addMissionAction(menu, "lockStory", Tr::tr("Lock the s&tory"), "lock-fill",
                           Tr::tr("Keep every story event, so that only the challenges follow the curve"))),
      replan(addMissionAction(menu, "replan", Tr::tr("&Plan the rest…"), "signpost-split",
                              Tr::tr("For a player who is partway through: keep what they have played, and "
                                     "plan the remainder again"))),
      mend(
          addMissionAction(menu, "mendStory", Tr::tr("&Mend the story"), "wrench",
                           Tr::tr("Have the planner repair what your edits broke, and keep what is locked"))),
      startAfresh(addMissionAction(menu, "startAfresh", Tr::tr("Start &afresh"), "arrow-counterclockwise",
                                   Tr::tr("Forget the locks, the edits and what was played"))),
      save(addMissionAction(menu, "saveMission", Tr::tr("&Save…"), "bookmark-plus",
                            Tr::tr("Keep this mission in the project, with its seed, model and curve"),
                            QKeySequence::Save)),
      exports(makeMissionExportMenu(
          studio, dialogParent,
          [&session] { return session.shown() ? QList{session.toSave()} : QList<SavedMission>(); })),
      m_session(session)
{
    menu.insertSeparator(save);
    menu.addMenu(exports);
    lock->setCheckable(true);
    lockStory->setCheckable(true);
    connect(roll, &QAction::triggered, &session, &DesignSession::rollAgain);
    connect(lock, &QAction::triggered, this, &MissionMenu::toggleLock);
    connect(lockStory, &QAction::triggered, this, &MissionMenu::setStoryLocked);
    connect(replan, &QAction::triggered, this,
            [this, dialogParent] { offerReplanning(m_session, m_chosen, dialogParent); });
    connect(mend, &QAction::triggered, &session, &DesignSession::mend);
    connect(startAfresh, &QAction::triggered, this, [this] {
        MissionDraft draft = m_session.draft();
        draft.mission = {};
        m_session.reroll(startAfresh->iconText(), draft);
    });
    connect(save, &QAction::triggered, this, [&session, dialogParent] {
        askForText(dialogParent, Tr::tr("Save mission"), Tr::tr("What should the mission be called?"),
                   session.toSave().name, [&session](const QString& name) { session.save(name); });
    });
    connect(&session, &DesignSession::changed, this, &MissionMenu::follow);
    updateActions();
}

void MissionMenu::choose(int event)
{
    m_chosen = event;
    updateActions();
    Q_EMIT chosenChanged(event);
}

void MissionMenu::setAvailable(bool isAvailable)
{
    m_isAvailable = isAvailable;
    updateActions();
}

void MissionMenu::toggleLock()
{
    Mission mission = m_session.shown()->mission();
    bool& isLocked = mission.events[m_chosen].isLocked;
    isLocked = !isLocked;
    m_session.hold(isLocked ? Tr::tr("Lock event") : Tr::tr("Unlock event"), mission);
}

void MissionMenu::setStoryLocked(bool isLocked)
{
    Mission mission = m_session.shown()->mission();
    for (qsizetype index = mission.played; index < mission.events.size(); ++index) {
        if (!mission.events[index].challenge) {
            mission.events[index].isLocked = isLocked;
        }
    }
    m_session.hold(isLocked ? Tr::tr("Lock the story") : Tr::tr("Unlock the story"), mission);
}

/// In a mission that was rolled anew, the same place holds another event.
void MissionMenu::follow()
{
    const DesignSession::Shown* shown = m_session.shown();
    if (!shown || !shown->request.draft.isHeldFor(shown->request.aim) ||
        m_chosen >= shown->mission().events.size()) {
        m_chosen = -1;
    }
    updateActions();
}

void MissionMenu::updateActions()
{
    const DesignSession::Shown* shown = m_isAvailable ? m_session.shown() : nullptr;
    const Mission mission = shown ? shown->mission() : Mission();
    roll->setEnabled(shown != nullptr);
    // Also without a mission, since the locks may be what rules one out.
    startAfresh->setEnabled(m_isAvailable && !m_session.draft().mission.isEmpty());
    lock->setEnabled(shown && m_chosen >= mission.played);
    lock->setChecked(mission.events.value(m_chosen).isLocked);
    QList<MissionEvent> story = mission.events.mid(mission.played);
    story.removeIf([](const MissionEvent& event) { return event.challenge.has_value(); });
    lockStory->setEnabled(!story.isEmpty());
    lockStory->setChecked(!story.isEmpty() && std::ranges::all_of(story, &MissionEvent::isLocked));
    replan->setEnabled(mission.challenges().size() > 1);
    mend->setEnabled(!mission.problems.isEmpty());
    save->setEnabled(shown != nullptr);
    exports->setEnabled(shown != nullptr);
}

} // namespace plotloom
