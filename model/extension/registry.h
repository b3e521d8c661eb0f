#pragma once

#include "model/extension/plugin_info.h"

#include <QObject>

namespace plotloom {

/// The plugins in one folder. Each is loaded on first use, and stays. Safe to use from any thread.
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
    const Diagnostics& problems() const { return m_problems; }

private:
    QList<PluginInfo> m_plugins;
    Diagnostics m_problems;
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
