#pragma once

#include "views/battle/match.h"
#include "views/common/workspace.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace plotloom {

class Arena;
class Picker;
class FigureView;

/// The spell game, played by a person or by a simulated learner. Each turn goes into the project at once.
class BattleWorkspace : public Workspace {
public:
    static WorkspaceInfo info();

    BattleWorkspace(Studio& studio, ProjectActions& actions);

protected:
    std::optional<Need> need() const override;
    void refresh() override;

private:
    void layOut();
    void listPlayers();
    void onEdit(const Edit& edit);
    /// Drops the match and prepares the next one of whoever is chosen.
    void restart();
    void dropMatch(const QString& title, const QString& text);
    void start(const Result<Assignment>& assignment);
    void showMatch();
    void proceed();
    void nameNewPlayer(const QString& wish);
    void keepTurns();

    Preview m_preparing;
    std::unique_ptr<Match> m_match;
    QString m_player;                  ///< Empty until a new one begins.
    std::optional<LearnerKind> m_kind; ///< Of a simulated player.
    std::shared_ptr<WatchedLearner> m_watched;
    BatchId m_batch; ///< This mission's turns.
    int m_gesture = 0;
    int m_domainSeconds = 0;
    bool m_isKeeping = false;

    Picker* m_who;
    Picker* m_curve;
    QSpinBox* m_seconds;
    QCheckBox* m_asks;
    QPushButton* m_skip;
    QPushButton* m_leave;
    Arena* m_arena;
    FigureView* m_chart;
    QLabel* m_doubt;
};

} // namespace plotloom
