#include "views/missions/design_session.h"

#include "model/core/backend_failure.h"
#include "model/mission/mission_json.h"
#include "model/project/missions/curves.h"

#include <QPointer>
#include <QUndoCommand>

namespace plotloom {

class DesignSession::Step : public QUndoCommand {
public:
    Step(DesignSession& session, const QString& description, MissionDraft draft, int gesture)
        : QUndoCommand(QString(description).replace('&', "&&")), m_session(&session),
          m_draft(std::move(draft)), m_gesture(gesture)
    {
    }

    void redo() override
    {
        if (m_session) {
            std::swap(m_session->m_draft, m_draft);
            Q_EMIT m_session->outdated();
        }
    }
    void undo() override { redo(); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

private:
    QPointer<DesignSession> m_session;
    MissionDraft m_draft; ///< Whichever the session does not have.
    int m_gesture;
};

struct DesignSession::Loaded {
    Result<MissionDesigner> designer;
    Roster roster;
    QStringList representatives;
};

DesignSession::DesignSession(Studio& studio) : m_studio(studio), m_loading(studio.jobs(), 0)
{
    connect(&studio.document(), &Document::changed, this, [this](const Edit& edit) {
        if (edit.changesPlays() || edit.has<Exchange<StoredModel>>() || edit.has<Exchange<StoredDomain>>()) {
            unload();
        }
        if (edit.has<Exchange<Curve>>()) {
            m_dragged.reset();
        }
        if (!m_studio.currentCurve()) {
            unload();
            m_shown.reset();
            Q_EMIT changed();
        }
        Q_EMIT outdated();
    });
    connect(&studio.selection(), &Selection::curveChanged, this, &DesignSession::outdated);
}

void DesignSession::unload()
{
    m_designer.reset();
    m_asked.reset();
    m_isLoadAsked = false;
    m_loading.cancel();
    if (m_job) {
        m_job->progress.cancel();
    }
}

void DesignSession::load()
{
    const StoredModel* model = findById(m_studio.project().models, m_model);
    m_loading.request(
        [project = m_studio.project(), &registry = m_studio.registry(),
         name = model ? model->name : QString(), group = m_group](Progress& /*progress*/) {
            Loaded loaded{MissionDesigner::open(project, registry, name),
                          project.players(PluginKind::Skills)};
            if (loaded.designer) {
                loaded.representatives = representatives(*loaded.designer, group, 1 + mostOthers);
            }
            return loaded;
        },
        [this](const Loaded& loaded) { takeLoaded(loaded); });
}

void DesignSession::takeLoaded(const Loaded& loaded)
{
    m_roster = loaded.roster;
    if (!loaded.representatives.isEmpty()) {
        m_player = loaded.representatives.first();
        m_others = loaded.representatives.mid(1);
    } else if (!m_isPlayerChosen) {
        // A recorded player shows more than the average newcomer does.
        m_player = m_roster.names.names().value(0);
    }
    if (loaded.designer) {
        m_designer = std::make_shared<const MissionDesigner>(*loaded.designer);
        m_otherMeasures.clear();
        std::ranges::transform(m_designer->measures().mid(1), std::back_inserter(m_otherMeasures),
                               &MeasureFit::measure);
        update();
    } else {
        m_shown.reset();
        m_notes = {loaded.designer.error()};
    }
    Q_EMIT changed();
}

QString DesignSession::notes() const
{
    QStringList texts;
    std::ranges::transform(m_notes, std::back_inserter(texts), &Diagnostic::toText);
    return texts.join('\n').replace("\n  ", "\n");
}

MissionAim DesignSession::aim() const
{
    MissionAim aim{m_player, {*m_studio.currentCurve()}};
    aim.curves.first().keys = m_dragged.value_or(aim.curves.first().keys);
    const QList<MeasureFit> measures = m_designer ? m_designer->measures() : QList<MeasureFit>();
    for (const CurveId id : m_companions) {
        const Curve* companion = findById(m_studio.project().curves, id);
        const auto clashes = [&](const Curve& curve) {
            return curve.id == id ||
                   (m_designer && measureOf(curve, measures) == measureOf(*companion, measures));
        };
        if (companion && std::ranges::none_of(aim.curves, clashes)) {
            aim.curves += *companion;
        }
    }
    return aim;
}

void DesignSession::update()
{
    if (!m_designer) {
        if (!std::exchange(m_isLoadAsked, true)) {
            load();
        }
        return;
    }
    if (!m_studio.currentCurve()) {
        return;
    }
    const PreviewRequest request{aim(), m_draft, m_others};
    const bool isBusy = m_studio.jobs().running().contains(m_job) && !m_job->progress.isCancelled();
    // Under a drag each mission is finished and shown, or none would be until the pointer rests.
    if (request == m_asked || (isBusy && m_dragged)) {
        return;
    }
    if (isBusy) {
        m_job->progress.cancel();
    }
    m_asked = request;
    m_job = m_studio.jobs().run(
        {}, this,
        [designer = m_designer, request](Progress& progress) {
            return catchingBackendFailure([&] { return previewMission(*designer, request, progress); });
        },
        [this, request](const Result<MissionPreview>& preview) {
            m_shown = preview ? std::optional(Shown{m_designer, request, *preview}) : std::nullopt;
            m_notes = preview ? preview->notes + m_designer->warnings() : Diagnostics{preview.error()};
            if (preview && m_group.size() > 1) {
                m_notes += Diagnostic{.severity = Severity::Note,
                                      .message = Tr::tr("It is for %1, the most typical of %Ln player(s). "
                                                        "Some of the others are drawn too.",
                                                        nullptr, int(m_group.size()))
                                                     .arg(m_player)};
            }
            Q_EMIT changed();
            update();
        });
}

void DesignSession::setPlayers(const QString& player, const QStringList& others)
{
    m_player = player;
    m_others = others;
    m_others.removeAll(player);
    m_isPlayerChosen = true;
    m_group.clear();
    Q_EMIT outdated();
}

void DesignSession::setModel(ModelId model)
{
    m_model = model;
    unload();
    Q_EMIT outdated();
}

void DesignSession::setCompanions(const QList<CurveId>& curves)
{
    m_companions = curves;
    Q_EMIT outdated();
}

void DesignSession::setSubject(const Subject& subject)
{
    m_player = subject.players.value(0);
    m_others.clear();
    m_isPlayerChosen = true;
    m_group = subject.players;
    setModel(subject.model);
}

void DesignSession::setDragged(const std::optional<CurveKeys>& keys)
{
    m_dragged = keys;
    update();
}

void DesignSession::push(const QString& description, const MissionDraft& draft, int gesture)
{
    if (draft != m_draft) {
        m_studio.document().undoStack()->push(new Step(*this, description, draft, gesture));
    }
}

void DesignSession::reroll(const QString& description, MissionDraft draft, int gesture)
{
    draft.heldFor.reset();
    draft.beforeEdit.reset();
    draft.convergence.clear();
    push(description, draft, gesture);
}

void DesignSession::rollAgain()
{
    MissionDraft draft = m_draft;
    ++draft.seed;
    reroll(Tr::tr("Roll the mission again"), draft);
}

MissionDraft DesignSession::holding(const Mission& mission) const
{
    MissionDraft draft = m_draft;
    draft.mission = missionToJson(mission, m_shown->domain());
    draft.heldFor = aim();
    draft.convergence = mission.convergence;
    return draft;
}

void DesignSession::hold(const QString& description, const Mission& mission)
{
    MissionDraft draft = holding(mission);
    if (!m_draft.isHeldFor(aim()) || mission.fitness != m_shown->mission().fitness) {
        draft.beforeEdit.reset();
    }
    // The next change may come before this one has been scored.
    m_shown->preview.mission = mission;
    push(description, draft);
}

void DesignSession::edit(const QString& description, const QList<MissionEvent>& events)
{
    Mission& mission = m_shown->preview.mission;
    mission.events = events;
    MissionDraft draft = holding(mission);
    draft.beforeEdit = mission.fitness;
    push(description, draft);
}

void DesignSession::mend()
{
    MissionRequest request = requestFor(m_shown->request, m_shown->domain());
    request.events = m_shown->mission().events;
    m_studio.jobs().run(
        Tr::tr("Mending the story"), this,
        [designer = m_shown->designer, player = m_player, request](Progress& progress) {
            return designer->repair(player, request, progress);
        },
        [this, request](const Result<Mission>& mended) {
            if (!mended) {
                Q_EMIT m_studio.reported({mended.error()});
            } else if (m_shown && m_shown->mission().events == request.events) {
                edit(Tr::tr("Mend the story"), mended->events);
            }
        });
}

void DesignSession::reopen(const SavedMission& saved)
{
    const Project& project = m_studio.project();
    const QString description = Tr::tr("Open “%1”").arg(saved.name);
    m_studio.document().undoStack()->beginMacro(QString(description).replace('&', "&&"));
    QList<CurveId> curves;
    for (const Curve& curve : saved.aim.curves) {
        const auto isSame = [&](const Curve& other) { return hasSameTargets(curve, other); };
        if (std::ranges::none_of(project.curves, isSame)) {
            m_studio.accept(addCurve(project, curve));
        }
        curves += std::ranges::find_if(project.curves, isSame)->id;
    }
    m_studio.selection().select(curves.takeFirst());
    m_companions = curves;
    setPlayers(saved.aim.player, {});
    const auto model = project.model(PluginKind::Skills, saved.model);
    setModel(model ? model->id : ModelId());
    m_saved = missionToJson(saved.mission, saved.domain);
    m_studio.document().undoStack()->push(new Step(*this, description,
                                                   {.seed = saved.mission.seed,
                                                    .spacing = saved.spacing,
                                                    .weights = saved.mission.fitness.weights,
                                                    .mission = m_saved,
                                                    .heldFor = saved.aim},
                                                   0));
    m_studio.document().undoStack()->endMacro();
    if (!model) {
        Q_EMIT m_studio.reported({warning(
            "unknown-model", saved.model,
            Tr::tr("The model that this mission was made with is gone, so the newest one forecasts it."))});
    }
}

SavedMission DesignSession::toSave() const
{
    const PreviewRequest& request = m_shown->request;
    SavedMission saved = missionToSave(m_studio.project(), *m_shown->designer, request.aim,
                                       request.draft.spacing, m_shown->mission());
    saved.name = suggestedName(request.aim);
    return saved;
}

void DesignSession::save(const QString& name)
{
    if (m_shown) {
        SavedMission saved = toSave();
        saved.name = name;
        m_saved = m_draft.mission;
        m_studio.accept(saveMission(m_studio.project(), saved));
    }
}

} // namespace plotloom
