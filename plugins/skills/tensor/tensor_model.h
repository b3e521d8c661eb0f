#pragma once

#include "plugins/skills/tensor/parameters.h"

namespace plotloom::tensor {

/// A player's state is their factors and bias, the number of turns played, and the last window's
/// performances.
class TensorModel : public SkillModel {
public:
    explicit TensorModel(Parameters parameters) : m_parameters(std::move(parameters)) {}

    static std::unique_ptr<SkillModel> load(const QByteArray& saved);

    PlayerState foldIn(std::span<const Turn> history) const override;
    std::vector<Prediction> forecast(const PlayerState& player, std::span<const Attempt> plan) const override;
    QByteArray save() const override;

private:
    Parameters m_parameters;
};

} // namespace plotloom::tensor
