#pragma once

#include "model/extension/plugin_info.h"

#include <QObject>

#include <memory>

namespace plotloom {

/// The plugins in one folder, and the user's own. Each is loaded on first use, and stays. Safe to use from
/// any thread.
class Registry {
public:
    explicit Registry(const QString& folder);

    /// The plugin folder of this installation, found relative to the running program.
    static QString installedFolder();

    /// The default comes first.
    QList<PluginInfo> plugins(PluginKind kind) const;
    /// An empty id asks for the default.
    Result<PluginInfo> find(PluginKind kind, const QString& id) const;
    /// Files in the folder that were passed over, and why.
    Diagnostics problems() const;

    /// Looks again, for all copies of this registry, after the user has changed what is installed.
    void rescan() const;

private:
    struct Contents;
    std::shared_ptr<Contents> m_contents;
};

/// The plugin's root object, if it implements the interface.
Result<void*> loadInterface(const PluginInfo& plugin, const char* interfaceId);

template <typename Interface>
Result<const Interface*> loadPlugin(const PluginInfo& plugin)
{
    return loadInterface(plugin, qobject_interface_iid<Interface*>()).map([](void* instance) {
        return static_cast<const Interface*>(instance);
    });
}

} // namespace plotloom
