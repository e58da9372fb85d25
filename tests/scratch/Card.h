#pragma once

#include "support/Pixels.h"
#include "support/Widgets.h"

#include <Flourish/ScratchRevealWidget.h>

/// A plain cover over nothing, so that a frame's alpha is the mask.
class Card : public Manual<Flourish::ScratchRevealWidget>
{
public:
    explicit Card(QSize size = {400, 200}, QWidget *parent = nullptr)
        : Manual(size, parent)
    {
        setCoverStyle(Plain);
        setAutoReveal(false);
    }

    int coverAt(int x, int y) const { return alphaAt(currentImage(), x, y); }

    /// Clears everything left of `x`.
    void clearUpTo(qreal x)
    {
        const qreal radius = brushRadius();
        setBrushRadius(x);
        scratch({0, 0}, {0, qreal(height())});
        setBrushRadius(radius);
    }
};
