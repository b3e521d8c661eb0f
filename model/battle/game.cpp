#include "model/battle/game.h"

#include <QJsonArray>

namespace plotloom {
namespace {

Look lookOf(const QJsonValue& json, const QString& name)
{
    return {json["name"].toString(name), json["icon"].toString(), json["colour"].toString()};
}

} // namespace

Result<std::shared_ptr<const Game>> Game::fromDomain(const Domain& domain)
{
    return BattleRules::fromDomain(domain).map([&](const BattleRules& rules) {
        Game game{
            .domain = domain, .rules = rules, .tutorial = domain.game["tutorial"].toVariant().toStringList()};
        for (int type = 0; type < rules.typeCount(); ++type) {
            game.spells += lookOf(domain.game["spells"][type], Tr::tr("Spell %1").arg(type + 1));
            game.enemies += lookOf(domain.game["enemies"][type], domain.tasks[type].name);
        }
        for (int hand = 0; hand < std::ssize(rules.hands); ++hand) {
            game.characters += lookOf(domain.game["characters"][hand], Tr::tr("Mage %1").arg(hand + 1));
        }
        return std::make_shared<const Game>(game);
    });
}

} // namespace plotloom
