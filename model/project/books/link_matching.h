#pragma once

#include <QHash>
#include <QSet>
#include <QString>

#include <optional>

namespace plotloom {

using NamedLinks = QSet<std::pair<QString, QString>>;

/// A name in `expected` for each name in `found`, under which the two are the very same links. None if they
/// differ by even one link. It may also give up on a graph whose passages all look alike.
std::optional<QHash<QString, QString>> matchByStructure(const NamedLinks& found, const NamedLinks& expected);

} // namespace plotloom
