#pragma once

#include "model/drama/reading.h"
#include "views/common/workspace.h"

class QLabel;
class QPushButton;

namespace plotloom {

class GraphView;
class Picker;
class PlayerPicker;
class ProseView;
class RatingBar;

/// A personalised story, told one plot point at a time, beside its path on the graph.
class ReadWorkspace : public Workspace {
public:
    ReadWorkspace(Studio& studio, ProjectActions& actions);

private:
    std::optional<Need> need() const override;
    /// Starts a new reading.
    void refresh() override;

    QWidget* makeStoryPane();
    QWidget* makeGraphPane();
    void documentChanged(const Edit& edit);

    /// Changes a copy of the reading off the GUI thread, and then shows it.
    void proceed(const std::function<void(Reading&)>& step);
    void showReading();
    void showStory();
    void askToKeepRatings();
    void keepRatings(const QString& player);

    Preview m_work;
    std::optional<Reading> m_reading;
    bool m_isBusy = false;
    qsizetype m_keptRatings = 0;

    PlayerPicker* m_reader;
    Picker* m_book;
    ProseView* m_story;
    RatingBar* m_rating;
    QPushButton* m_nextStory;
    QPushButton* m_keep;
    GraphView* m_graph;
    QLabel* m_plan;
    QLabel* m_warnings;
};

} // namespace plotloom
