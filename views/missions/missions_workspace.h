#pragma once

#include "model/project/mission_design.h"
#include "views/common/workspace.h"

class QLabel;

namespace plotloom {

class CurveChart;
class Picker;
class PlayerPicker;
class ProseView;
class Timeline;

/// A curve to drag, and the mission that would lead the chosen player along it.
class MissionsWorkspace : public Workspace {
public:
    MissionsWorkspace(Studio& studio, ProjectActions& actions);

private:
    std::optional<Need> need() const override;
    void refresh() override;

    void layOut();
    void addCurve(const QString& name);
    void commitKeys(const QList<Curve::Key>& keys, bool isNudge);
    void showCurve();
    void generate(const Curve& curve);
    void showMission(const Result<Mission>& mission);

    Preview m_loading;
    Preview m_generating;
    /// Null until it is loaded for the project as it is now.
    std::shared_ptr<const MissionDesigner> m_designer;
    Seed m_seed = 1;
    int m_nudging = 0;
    QList<int> m_textPositions;

    QAction* m_newCurve;
    PlayerPicker* m_player;
    Picker* m_curve;
    CurveChart* m_chart;
    Timeline* m_timeline;
    QLabel* m_verdict;
    ProseView* m_text;
};

} // namespace plotloom
