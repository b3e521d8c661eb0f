#pragma once

#include "model/core/packing.h"
#include "model/project/models/missing_backends.h"
#include "model/project/models/training.h"

// What the training and loading of both kinds of model share.

namespace plotloom {

struct Trained {
    QByteArray vocabulary;
    QByteArray state;
    QString seen; ///< How much data, in words.
};

template <typename Backend, typename Data>
Result<QByteArray> trainAndSave(const PluginInfo& plugin, const Data& data, const TrainRequest& request,
                                Progress& progress)
{
    return loadPlugin<Backend>(plugin)
        .and_then([&](const Backend* backend) {
            return backend->train(data, request.settings, request.seed, progress);
        })
        .map([](const auto& model) { return model->save(); });
}

/// Loads the backend's part of a model and unpacks the host's part into `vocabulary`.
template <typename Backend, typename... Vocabulary>
Result<std::shared_ptr<const typename Backend::Model>>
restore(const Result<StoredModel>& stored, const Registry& registry, Vocabulary&... vocabulary)
{
    if (!stored) {
        return failure(stored);
    }
    const auto backend = registry.find(stored->kind, stored->backend).and_then(loadPlugin<Backend>);
    if (!backend) {
        return Failure(missingBackend(*stored));
    }
    std::shared_ptr<const typename Backend::Model> model = (*backend)->load(stored->state);
    if (!model || !unpack(stored->vocabulary, vocabulary...)) {
        return failure("damaged-model", stored->name, Tr::tr("The stored model cannot be read."),
                       Tr::tr("Train it again."));
    }
    return model;
}

} // namespace plotloom
