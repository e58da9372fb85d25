#pragma once

#include <QWidget>

// What a widget's ancestors mean for it. None of this looks beyond the widget's window.
namespace Flourish {

/// Null for a window, also if that has a parent.
inline QWidget *parentInWindow(const QWidget &widget)
{
    return widget.isWindow() ? nullptr : widget.parentWidget();
}

/// False while a widget still has the size that Qt gives to every new one.
bool hasBeenSized(const QWidget &widget);

/// The part of a widget that no mask and no ancestor cuts off. A scroll area cuts nothing off, because the
/// user can scroll there.
QRegion reachableArea(const QWidget &widget);

bool isUnderGraphicsEffect(const QWidget &widget);

/// Whether it is on a form in Qt Designer, and not in the preview.
bool isBeingEdited(const QWidget &widget);

} // namespace Flourish
