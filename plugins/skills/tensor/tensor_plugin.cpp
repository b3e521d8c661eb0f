#include "plugins/skills/tensor/tensor_model.h"

namespace plotloom::tensor {

class TensorPlugin : public QObject, public SkillBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_SKILL_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::SkillBackend)

public:
    Result<std::unique_ptr<SkillModel>> train(const SkillData& data, const Settings& settings, Seed seed,
                                              Progress& progress) const override
    {
        return fit(data, settings, seed, progress)
            .map([](Parameters parameters) -> std::unique_ptr<SkillModel> {
                return std::make_unique<TensorModel>(std::move(parameters));
            });
    }

    std::unique_ptr<SkillModel> load(const QByteArray& saved) const override
    {
        return TensorModel::load(saved);
    }
};

} // namespace plotloom::tensor

#include "tensor_plugin.moc"
