#pragma once

#include "model/core/tr.h"

#include <QStringList>

namespace plotloom {

inline const QString projectSuffix = ".plotloom";

/// For a file dialog.
inline QStringList projectFilters()
{
    return {Tr::tr("Plotloom projects (%1)").arg('*' + projectSuffix), Tr::tr("All files (*)")};
}

} // namespace plotloom
