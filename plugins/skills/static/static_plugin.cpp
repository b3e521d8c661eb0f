#include "plugins/support/factorisation/factor_model.h"

namespace plotloom::factorisation {

class StaticPlugin : public QObject, public SkillBackend {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PLOTLOOM_SKILL_BACKEND_IID FILE "plugin.json")
    Q_INTERFACES(plotloom::SkillBackend)

public:
    Result<std::unique_ptr<SkillModel>> train(const SkillData& data, const Settings& settings, Seed seed,
                                              Progress& progress) const override
    {
        return trainFactors(data, {.rank = settings["rank"].toInt()}, settings, seed, progress);
    }

    std::unique_ptr<SkillModel> load(const QByteArray& saved) const override
    {
        return FactorModel::load(saved);
    }
};

} // namespace plotloom::factorisation

#include "static_plugin.moc"
