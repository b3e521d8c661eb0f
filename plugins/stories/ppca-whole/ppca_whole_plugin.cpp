#include "plugins/support/factors/ppca.h"

namespace plotloom::factors {

class WholePpcaPlugin : public QObject, public FactorBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_STORY_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::StoryBackend)

private:
    Result<Factors> fit(const StoryData& data, const Settings& settings, Seed seed,
                        Progress& progress) const override
    {
        return fitWholeStories(
            data, [&](const StoryData& whole) { return fitPpca(whole, settings, seed, progress); });
    }
};

} // namespace plotloom::factors

#include "ppca_whole_plugin.moc"
