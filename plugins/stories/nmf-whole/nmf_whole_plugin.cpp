#include "plugins/support/factors/nmf.h"

namespace plotloom::factors {

class WholeNmfPlugin : public QObject, public FactorBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_STORY_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::StoryBackend)

private:
    Result<Factors> fit(const StoryData& data, const Settings& settings, Seed seed,
                        Progress& progress) const override
    {
        return fitWholeStories(
            data, [&](const StoryData& whole) { return fitNmf(whole, settings, seed, progress); });
    }
};

} // namespace plotloom::factors

#include "nmf_whole_plugin.moc"
