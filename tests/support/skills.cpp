#include "tests/support/skills.h"

#include "model/project/missions/mission_design.h"
#include "tests/support/fixtures.h"

namespace plotloom::test {

Result<std::unique_ptr<SkillModel>> trainSkillModel(const QString& backend, const SkillData& data,
                                                    const Settings& settings)
{
    const PluginInfo plugin = must(registry().find(PluginKind::Skills, backend));
    Progress progress;
    return must(loadPlugin<SkillBackend>(plugin))
        ->train(data, must(resolveSettings(plugin.settings, settings)), 1, progress);
}

Project spellProject()
{
    Project project;
    must(importDomain(project, spellBattles)).edit.applyTo(project);
    return project;
}

Domain spellDomain()
{
    return must(domainOf(spellProject()));
}

} // namespace plotloom::test
