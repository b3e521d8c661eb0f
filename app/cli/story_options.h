#pragma once

#include "app/cli/command.h"
#include "model/project/stories/storytelling.h"

namespace plotloom::cli {

/// The book, the objective and the limits, for every command that tells stories.
QList<Parameter> storyParameters();
StoryOptions storyOptionsOf(const Call& call);

} // namespace plotloom::cli
