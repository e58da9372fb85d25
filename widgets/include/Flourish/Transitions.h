#pragma once

#include <Flourish/FireWidget.h>
#include <Flourish/ParticleTextWidget.h>

/// @file
/// Ways for a widget, a window, or an `area` of a widget such as a row, to leave or to arrive.
///
/// Each function returns at once. The effect plays for about a second, takes no input, and then deletes
/// itself, also if nobody sees it: `destroyed()` marks the end. Until then its properties can be set. A null
/// widget or an empty area gets a warning, and the result is null.

namespace Flourish {

/// Burns it like paper, from the pointer or else from the bottom. Without an `area` the widget is hidden;
/// with one, you remove what was there. The effect plays on a copy, so the widget may be deleted at once.
///
/// ```cpp
/// #include <Flourish/Transitions.h>
/// #include <QLabel>
///
/// auto *note = new QLabel("Read, and burn", parent);
/// Flourish::burnAway(note)->setFlameColor(Qt::cyan);
/// delete note;
/// ```
///
/// @since 0.2
FLOURISH_EXPORT FireWidget *burnAway(QWidget *widget, QRect area = {});

/// Turns it to dust in its own colors, which drifts off. The widget is treated as in burnAway().
/// @since 0.2
FLOURISH_EXPORT ParticleTextWidget *dissolve(QWidget *widget, QRect area = {});

/// The reverse of dissolve(), ending on the live widget. Without an `area` the widget is shown; with one, add
/// what belongs there first.
/// @since 0.2
FLOURISH_EXPORT ParticleTextWidget *assemble(QWidget *widget, QRect area = {});

} // namespace Flourish
