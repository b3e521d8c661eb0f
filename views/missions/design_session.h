#pragma once

#include "model/project/missions/saved_missions.h"
#include "views/common/studio.h"

namespace plotloom {

/// The mission in hand, which the pages of the Missions workspace share. It is not part of the project until
/// it is saved, but each change to it is a step on the project's undo stack.
class DesignSession : public QObject {
    Q_OBJECT

public:
    struct Shown {
        std::shared_ptr<const MissionDesigner> designer;
        PreviewRequest request;
        MissionPreview preview;

        const Mission& mission() const { return preview.mission; }
        const Domain& domain() const { return designer->domain(); }
    };

    static constexpr int mostOthers = 4;

    explicit DesignSession(Studio& studio);

    /// Starts whatever work it takes to bring the mission up to date. A page calls it when it is shown.
    void update();
    /// The newest mission, which may be a step behind what was asked for. Null if there is none.
    const Shown* shown() const { return m_shown ? &*m_shown : nullptr; }
    /// Why there is none, or else a word on whom it is for. A backend's traceback keeps its lines.
    QString notes() const;
    /// Beside the domain's own, those that have a model and so may have a curve.
    const QStringList& otherMeasures() const { return m_otherMeasures; }
    const Roster& roster() const { return m_roster; }

    const QString& player() const { return m_player; }
    const QStringList& others() const { return m_others; }
    ModelId model() const { return m_model; }
    /// Curves of other measures, which the mission follows beside the current one.
    const QList<CurveId>& companions() const { return m_companions; }
    const MissionDraft& draft() const { return m_draft; }
    bool hasUnsavedEdits() const { return m_draft.beforeEdit && m_draft.mission != m_saved; }

    void setPlayers(const QString& player, const QStringList& others);
    void setModel(ModelId model);
    void setCompanions(const QList<CurveId>& curves);
    void setSubject(const Subject& subject);
    /// Keys that stand in for the current curve's until a drag ends.
    void setDragged(const std::optional<CurveKeys>& keys);

    // Each of these is an undo step.

    /// Rolls what is not locked again under the changed draft. Steps with the same non-zero gesture merge.
    void reroll(const QString& description, MissionDraft draft, int gesture = 0);
    void rollAgain();
    /// Shows this mission as it is.
    void hold(const QString& description, const Mission& mission);
    /// Likewise, and remembers the score to compare with.
    void edit(const QString& description, const QList<MissionEvent>& events);
    void mend();
    void reopen(const SavedMission& saved);
    void save(const QString& name);

    /// There must be a mission.
    SavedMission toSave() const;

Q_SIGNALS:
    void changed();
    /// The draft was changed, undone or redone, and a page that is shown should call update().
    void outdated();

private:
    class Step;
    struct Loaded;

    void load();
    void unload();
    void takeLoaded(const Loaded& loaded);
    MissionAim aim() const;
    MissionDraft holding(const Mission& mission) const;
    void push(const QString& description, const MissionDraft& draft, int gesture = 0);

    Studio& m_studio;
    Preview m_loading;
    bool m_isLoadAsked = false;
    std::shared_ptr<const MissionDesigner> m_designer;
    Roster m_roster;
    QStringList m_otherMeasures;

    ModelId m_model;
    QString m_player;
    bool m_isPlayerChosen = false;
    QStringList m_others;
    QStringList m_group; ///< Players who stand for a type, while the mission is for the most typical of them.
    QList<CurveId> m_companions;
    std::optional<CurveKeys> m_dragged;
    MissionDraft m_draft;
    QJsonObject m_saved;

    std::optional<PreviewRequest> m_asked;
    Jobs::Handle m_job;
    std::optional<Shown> m_shown;
    Diagnostics m_notes;
};

} // namespace plotloom
