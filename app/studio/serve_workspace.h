#pragma once

#include "views/common/workspace.h"

#include <memory>

class QLabel;
class QLineEdit;
class QPushButton;

namespace plotloom {

namespace server {
class Service;
}
class ServeForm;

/// Starts and stops the service for the open project, and shows what has arrived. The service runs within the
/// studio, and ends with the project's page.
class ServeWorkspace : public Workspace {
public:
    static WorkspaceInfo info();

    ServeWorkspace(Studio& studio, ProjectActions& actions);

private:
    std::optional<Need> need() const override;
    void refresh() override;

    QWidget* makeServerCard();
    QWidget* makeConnectionDetails();
    QWidget* makeTallyCard();
    void start();
    void stop();
    void showState();
    void showNews(const Diagnostic& news);
    void countArrivals(const Edit& edit);

    std::shared_ptr<server::Service> m_service;
    bool m_isSwitching = false;
    int m_newRatings = 0;
    int m_newTurns = 0;
    QStringList m_reported; ///< Since the start.
    Preview m_tally;

    ServeForm* m_form;
    QLabel* m_state;
    QLabel* m_explanation;
    QPushButton* m_start;
    QPushButton* m_stop;
    QLineEdit* m_address;
    QLineEdit* m_token;
    QLabel* m_arrivals;
    QLabel* m_news;
    QWidget* m_details = nullptr;
    QList<QLabel*> m_counts;
    QPointer<QLabel> m_indicator; ///< In the window's status bar.
};

} // namespace plotloom
