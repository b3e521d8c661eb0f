#include "plugins/stories/bayes/sampler.h"

namespace plotloom::factors {

class BayesPlugin : public QObject, public FactorBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_STORY_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::StoryBackend)

private:
    Result<Factors> fit(const StoryData& data, const Settings& settings, Seed seed,
                        Progress& progress) const override
    {
        return fitBayes(data, settings, seed, progress);
    }
};

} // namespace plotloom::factors

#include "bayes_plugin.moc"
