#pragma once

#include "model/core/diagnostic.h"
#include "views/common/preferences.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace plotloom::theme {

inline constexpr int smallGap = 6;
inline constexpr int gap = 12;
inline constexpr int largeGap = 20;

/// The accent and its contrast are blue and orange, which colour-blind readers can tell apart.
struct Colours {
    QColor window;
    QColor surface;
    QColor canvas;
    QColor border;
    QColor text;
    QColor faint;
    QColor accent;
    QColor onAccent;
    QColor accentWash;
    QColor contrast;
    QColor contrastWash;
    QColor good;
    QColor error;
};

const Colours& colours();

/// For telling things apart. There are a few, which come round again.
QColor categoryColour(int index);

/// Opaque: from `from` at 0 to `to` at 1.
QColor mix(const QColor& from, const QColor& to, double share);

enum class Text { Small, Body, Strong, Title, Prose, Code };
QFont font(Text text);

/// One of the icons that an icons.txt under views/ lists, in the text's colour unless another is given.
QIcon icon(const QString& name, const QColor& colour = {});
QIcon icon(Severity severity);

/// Call it before making any widget.
void apply(const Preferences& preferences = {});
/// For the window. Were it the application's, a widget would be styled again each time that it, or anything
/// around it, is put into a layout.
QString styleSheet();

} // namespace plotloom::theme
