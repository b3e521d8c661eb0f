#include "app/cli/command.h"

namespace plotloom::cli {
namespace {

bool takes(const Command& command, const Parameter& parameter)
{
    return std::ranges::count(command.parameters, parameter.names, &Parameter::names) > 0;
}

} // namespace

QList<Command> studyCommands()
{
    const Command stories = storyStudy();
    const Command skills = skillStudy();
    Command study{"study",
                  Tr::tr("Measure models in a study with simulated players."),
                  {projectParameter(), kindParameter()}};
    QList<Parameter> options = stories.parameters;
    for (const Parameter& option : skills.parameters) {
        if (!takes(stories, option)) {
            options += option;
        }
    }
    study.parameters += options;
    study.run = [=](const Call& call) -> Result<void> {
        const Command& half = call.kind() == PluginKind::Stories ? stories : skills;
        for (const Parameter& option : options) {
            if (call.has(option.names.section(',', -1)) && !takes(half, option)) {
                return failure("bad-setting", option.names,
                               Tr::tr("This option is for the other kind of study."),
                               Tr::tr("Leave it out."));
            }
        }
        return half.run(call);
    };
    return {study};
}

} // namespace plotloom::cli
