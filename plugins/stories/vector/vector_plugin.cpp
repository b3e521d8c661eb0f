#include "model/core/scale.h"
#include "plugins/support/factors/factor_model.h"
#include "plugins/support/factors/known_types.h"

#include <numeric>

namespace plotloom::factors {

class VectorPlugin : public QObject, public FactorBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_STORY_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::StoryBackend)

private:
    Result<Factors> fit(const StoryData& data, const Settings& settings, Seed /*seed*/,
                        Progress& progress) const override
    {
        if (!progress.report(1, 1)) {
            return cancelled();
        }
        // Ratings run from -1 to 1, so a disliked prefix turns the reader away from its styles.
        const Scale scale = scaleOf(data.ratings.rows, &Rating::value);
        return styleFactors(data, settings["keep"].toDouble()).map([&](const PrefixFactors& styles) {
            const Matrix pure = Matrix::Identity(styles.size(), styles.size());
            return Factors{.foldIn = Factors::FoldIn::Sum,
                           .units = {std::midpoint(scale.low, scale.high), scale.span() / 2},
                           .prefixes = styles,
                           .newcomer = Vector::Zero(styles.size()),
                           .types = pure,
                           .typeNames = data.styles,
                           .metric = pure};
        });
    }
};

} // namespace plotloom::factors

#include "vector_plugin.moc"
