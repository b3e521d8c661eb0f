#include "app/cli/story_options.h"

#include "model/core/limits.h"

namespace plotloom::cli {

QList<Parameter> storyParameters()
{
    return {{"--book", Tr::tr("Only from this book")},
            {.names = "--objective",
             .help = Tr::tr("Aim for the best ending (default) or the best mean over the story"),
             .choices = {"ending", "mean"}},
            {"--require", Tr::tr("A passage that every story must have; repeat it for each"),
             Parameter::Type::Repeated},
            {"--forbid", Tr::tr("A passage that no story may have; repeat it for each"),
             Parameter::Type::Repeated},
            wholeNumber("--min-length", Tr::tr("The fewest passages in a story"), 1, limits::passages),
            wholeNumber("--max-length", Tr::tr("The most passages in a story"), 1, limits::passages)};
}

StoryOptions storyOptionsOf(const Call& call)
{
    return {call.text("--model"),
            call.text("--book"),
            call.text("--objective") == "mean" ? Objective::Mean : Objective::Ending,
            {call.texts("--require"), call.texts("--forbid"), int(call.number("--min-length", 0)),
             int(call.number("--max-length", 0))}};
}

} // namespace plotloom::cli
