#include "model/project/missions/mission_design.h"
#include "model/project/models/training.h"
#include "model/project/stories/storytelling.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/user_settings.h"

namespace plotloom::test {

/// The example project, with models by the two Python examples.
PLOTLOOM_BENCHMARK(programs)
{
    const UserSettings user;
    Project project = exampleProject();
    Progress progress;
    for (const char* name : {"story_example.py", "skill_example.py"}) {
        const PluginInfo program = user.addExample(name);
        const auto train = [&] {
            must(trainModel(project, registry(), {.kind = program.kind, .backend = program.id}, progress))
                .edit.applyTo(project);
        };
        reportFigure("training " + program.id, medianMs(3, train), "ms");
    }
    const Storyteller teller = must(Storyteller::open(project, registry(), {}));
    reportFigure("the best story of four books", medianMs(5, [&] { teller.bestStories("tactician-1", 1); }),
                 "ms");
    const MissionDesigner designer = must(MissionDesigner::open(project, registry(), {}));
    const auto design = [&] {
        must(designer.design("learner-1", project.curves.constFirst(), Spacing::Even, 1, progress));
    };
    reportFigure("a mission", medianMs(3, design), "ms");
}

} // namespace plotloom::test
