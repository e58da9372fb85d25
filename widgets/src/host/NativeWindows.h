#pragma once

#include <QWidget>
#include <QWindow>

// A native window lies above all widgets that have none, and takes the mouse whatever its widget's attributes
// say.
namespace Flourish {

/// Whether it paints past Qt's backing store, so that nothing above it can let it show through.
inline bool hasForeignPixels(const QWidget &widget)
{
    return widget.inherits("QWindowContainer") || widget.testAttribute(Qt::WA_PaintOnScreen);
}

/// Otherwise a container puts its window straight into the top-level one, above even native widgets.
inline void makeCoverable(QWidget &foreign)
{
    foreign.setAttribute(Qt::WA_NativeWindow);
}

inline void setTakesMouse(QWidget &widget, bool takesMouse)
{
    widget.setAttribute(Qt::WA_TransparentForMouseEvents, !takesMouse);
    if (QWindow *window = widget.windowHandle())
        window->setFlag(Qt::WindowTransparentForInput, !takesMouse);
}

} // namespace Flourish
