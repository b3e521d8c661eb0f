#pragma once

#include "views/battle/match.h"

#include <functional>

class QWidget;

namespace plotloom {

/// What is said between the fights: a story event, a result, a question or a pause. Null during a fight.
/// Its button calls `proceed`.
QWidget* makeCard(Match& match, const std::function<void()>& proceed);

/// A card with no button.
QWidget* makeNotice(const QString& title, const QString& text);

} // namespace plotloom
