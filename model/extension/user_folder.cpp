#include "model/extension/user_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace plotloom {

QString userFolder()
{
    const QString chosen = qEnvironmentVariable("PLOTLOOM_USER_DIR");
    return chosen.isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/plotloom"
               : QDir(chosen).absolutePath();
}

QString userPluginFolder()
{
    return userFolder() + "/plugins";
}

QString userProgramFolder()
{
    return userFolder() + "/programs";
}

QString sharedFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/plotloom");
}

QString pythonFolder()
{
    return sharedFolder() + "/backends/python";
}

} // namespace plotloom
