#include "plugins/stories/als/als.h"

namespace plotloom::factors {

class AlsPlugin : public QObject, public FactorBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_STORY_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::StoryBackend)

private:
    Result<Factors> fit(const StoryData& data, const Settings& settings, Seed seed,
                        Progress& progress) const override
    {
        return fitAls(data, settings, seed, progress);
    }
};

} // namespace plotloom::factors

#include "als_plugin.moc"
