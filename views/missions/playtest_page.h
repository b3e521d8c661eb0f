#pragma once

#include "model/project/missions/playtest.h"
#include "views/missions/design_session.h"
#include "views/missions/mission_page.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace plotloom {

class FigureView;
class TextTableView;

/// Has simulated players play the mission in hand, or a campaign along its curve, and shows how they did.
class PlaytestPage : public MissionPage {
public:
    PlaytestPage(Studio& studio, ProjectActions& actions, Suppliers suppliers, DesignSession& session);

private:
    void refresh() override;

    QWidget* makeHeader();
    QWidget* makeResults();
    void updateControls();
    bool isRunning() const { return studio().jobs().running().contains(m_job); }
    void runOrStop();
    void showResult(const Playtest& result, const QString& subject);

    DesignSession& m_session;
    Jobs::Handle m_job;
    std::optional<Testers> m_usualTesters;
    /// What the result on show was made from.
    std::optional<DesignSession::Shown> m_tested;

    QComboBox* m_subject;
    QSpinBox* m_missions;
    QSpinBox* m_players;
    QComboBox* m_testers;
    QPushButton* m_run;
    QStackedWidget* m_pages;
    QLabel* m_notice;
    QLabel* m_summary;
    QLabel* m_who;
    FigureView* m_spread;
    FigureView* m_distances;
    TextTableView* m_table;
};

} // namespace plotloom
