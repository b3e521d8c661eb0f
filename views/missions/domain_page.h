#pragma once

#include "model/mission/domain_outline.h"
#include "model/mission/domain_text.h"
#include "model/mission/mission.h"
#include "views/common/workspace.h"

class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace plotloom {

class DomainEditor;
class MissionText;

/// The project's domain as text, between its outline and a sample of the missions that it makes.
class DomainPage : public Workspace {
public:
    DomainPage(Studio& studio, ProjectActions& actions, QAction* startFromLog);
    /// Stores what was typed last.
    ~DomainPage() override;

private:
    struct Checked {
        DomainReading reading;
        Result<Mission> sample;
    };

    void refresh() override;

    void layOut();
    QWidget* makeHeader();
    QWidget* makeSamplePane();
    QWidget* makeInvitationPage();
    void fillSources(QMenu& menu);
    void store();
    void yieldToOthers();
    void add(DomainPart part);
    void exportText();
    void check();
    void showFaults(const QList<DomainFault>& faults);
    void showOutline(const QList<DomainSection>& sections);

    QAction* m_startFromLog;
    QTimer m_typing;
    bool m_isAhead = false;             ///< Whether the editor holds typing that the project does not yet.
    std::optional<QString> m_typedOver; ///< The project's text when that typing began.
    int m_gesture = 0;
    Preview m_reading;
    Preview m_planning;
    Seed m_seed = 1;
    QList<DomainSection> m_sections;
    QList<DomainFault> m_faults;

    QTreeWidget* m_outline;
    DomainEditor* m_editor;
    QListWidget* m_faultList;
    QLabel* m_status;
    QPushButton* m_revert;
    MissionText* m_sample;
};

} // namespace plotloom
