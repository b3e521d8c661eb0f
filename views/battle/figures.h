#pragma once

#include "model/battle/game.h"

#include <QColor>
#include <QRectF>

class QPainter;

// The pictures of the spell game. It is always dusk there, so they do not follow the theme.

namespace plotloom::figures {

inline const QColor ink{0xF6F1E7};
inline const QColor night{0x14122B};
inline const QColor gold{0xFFD166};
inline const QColor magic{0xC9B8FF};
inline const QColor hurt{0xFF8A7A};

QColor faded(QColor colour, double opacity);
/// The look's own, or else one that differs from its neighbours'.
QColor colourOf(const QList<Look>& looks, int index);

/// The sky darkens and the hills change as `journey` goes from 0 to 1.
void drawLandscape(QPainter& painter, const QRectF& area, double horizon, double journey);

// A figure stands on the origin and is about 100 high. `time` is in seconds.
void drawMage(QPainter& painter, const QColor& robe, bool isActing, double time);
void drawMonster(QPainter& painter, const QList<Look>& enemies, int type, bool isHurt, double time);

/// Draws the first letter of a look whose icon the studio does not have.
void drawSymbol(QPainter& painter, const Look& look, const QColor& colour, QPointF centre, double size);
void drawGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour);
void drawHealth(QPainter& painter, QPointF centre, int left, int full, const QColor& colour);
/// On one line, cut short if need be.
void drawCaption(QPainter& painter, QPointF centre, const QString& text, int pixelSize, const QColor& colour,
                 double width = 600);

} // namespace plotloom::figures
