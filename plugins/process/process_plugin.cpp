#include "model/core/backend_failure.h"
#include "model/extension/program_host.h"
#include "model/extension/programs.h"
#include "plugins/process/backends.h"

#include <map>
#include <mutex>

namespace plotloom::process {

class ProcessPlugin : public QObject, public ProgramHost {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_PROGRAM_HOST_IID)
    Q_INTERFACES(plotloom::ProgramHost)

public:
    Result<QJsonObject> describe(const QStringList& command, Progress& progress) const override
    {
        return catchingBackendFailure([&]() -> Result<QJsonObject> {
            return Session({{}, command, usualTimeoutSeconds}, &progress).description();
        });
    }

    void* backendFor(const PluginInfo& program) const override
    {
        const std::scoped_lock lock(m_mutex);
        Backends& backends = m_backends[QStringList(program.id) + program.command];
        if (!backends.stories) {
            backends = {makeStoryBackend({program.id, program.command}),
                        makeSkillBackend({program.id, program.command})};
        }
        return program.kind == PluginKind::Stories ? static_cast<void*>(backends.stories.get())
                                                   : static_cast<void*>(backends.skills.get());
    }

private:
    struct Backends {
        std::unique_ptr<StoryBackend> stories;
        std::unique_ptr<SkillBackend> skills;
    };

    mutable std::mutex m_mutex;
    mutable std::map<QStringList, Backends> m_backends;
};

} // namespace plotloom::process

#include "process_plugin.moc"
