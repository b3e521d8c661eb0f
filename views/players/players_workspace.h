#pragma once

#include "views/common/workspace.h"

namespace plotloom {

class TrainingCard;

/// Ratings and play logs, and the models that are trained on them.
class PlayersWorkspace : public Workspace {
public:
    PlayersWorkspace(Studio& studio, ProjectActions& actions);

private:
    void refresh() override;

    QList<TrainingCard*> m_cards;
};

} // namespace plotloom
