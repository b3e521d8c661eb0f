#pragma once

#include "model/battle/rules.h"

namespace plotloom {

/// How a spell, a character or an enemy appears.
struct Look {
    QString name;
    QString icon;   ///< May be empty, or one that the studio does not have.
    QString colour; ///< Likewise.
};

/// A domain that can be played.
struct Game {
    Domain domain;
    BattleRules rules;
    QList<Look> spells;
    QList<Look> characters;
    QList<Look> enemies;
    QStringList tutorial; ///< What is told before each of its battles, and after the last.

    /// What the domain does not name gets a number.
    static Result<std::shared_ptr<const Game>> fromDomain(const Domain& domain);
};

} // namespace plotloom
