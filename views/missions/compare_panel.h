#pragma once

#include "views/missions/design_session.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace plotloom {

class PlayerPicker;

/// Chooses other players, whose forecasts on the same mission are drawn over the chosen player's.
class ComparePanel : public QWidget {
public:
    ComparePanel(Studio& studio, DesignSession& session);

    void refresh();

private:
    void add();
    void addLowAndHigh();
    void designForEach();
    void updateButtons();
    /// Its place among the other players, or -1.
    int chosenOther() const;
    /// With a second line for the low and the high scorer.
    QString headingOf(const QString& player) const;

    Studio& m_studio;
    DesignSession& m_session;
    Preview m_ranking;
    Preview m_designing;
    QStringList m_lowAndHigh;
    std::weak_ptr<const MissionDesigner> m_rankedBy; ///< Another model may rank them otherwise.
    PlayerPicker* m_candidate;
    QPushButton* m_add;
    QPushButton* m_addLowAndHigh;
    QTreeWidget* m_list;
    QLabel* m_relativeNote;
    QPushButton* m_remove;
    QPushButton* m_adopt;
    QPushButton* m_designForEach;
};

/// For a legend or a list.
QString playerTitle(const QString& player);

} // namespace plotloom
