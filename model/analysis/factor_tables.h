#pragma once

#include "model/analysis/factor_space.h"
#include "model/figure/text_table.h"

#include <QJsonArray>

namespace plotloom::analysis {

enum class FactorsOf { Players, Items, Time };

/// Every number in full. Fails if the backend has no such factors.
Result<QString> factorsToCsv(const FactorSpace& space, FactorsOf what);

/// Such as "24 players (20%), all simulated".
QString describeMembers(const FactorSpace& space, const TypePortrait& type);
/// Such as "4.61 (+1.20)".
QString describeLiking(const Liking& liking);
/// Whether any style or tag goes clearly with or against any type.
bool traitsTellTypesApart(const FactorSpace& space);
/// The few styles and tags that go clearly with the type, or with `sign` at -1 against it. Where they tell no
/// types apart, the items on which it is furthest above or below the average player.
QStringList contrastsOf(const FactorSpace& space, const TypePortrait& type, int sign);

TextTable typesTable(const FactorSpace& space);
QJsonArray typesToJson(const FactorSpace& space);

/// Rows for the first `most` of the players.
TextTable playersTable(const FactorSpace& space, const QList<int>& players, qsizetype most);

} // namespace plotloom::analysis
