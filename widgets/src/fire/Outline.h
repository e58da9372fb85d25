#pragma once

#include "fire/FireGrid.h"

#include <memory>

namespace Flourish {

/// The shape of a widget that burns. The flames seem to be behind it, so that it stays legible.
class Outline
{
public:
    /// The picture has the frame's size, and may be null. Returns whether it is new.
    bool prepare(const std::shared_ptr<const Surface> &picture, qreal scale);

    /// Around all that is not transparent, in frame pixels.
    QRect area() const { return m_area; }
    /// Empty without a picture.
    Grid<float> onGrid(const FireGrid &grid) const;
    /// Takes the flames off the widget.
    void keepClear(Surface &frame, const QRect &band) const;

private:
    std::shared_ptr<const Surface> m_picture;
    QRect m_area;
    QRect m_clearedArea;
    Grid<float> m_cleared; ///< the share of the flames that is taken away, within m_clearedArea
};

} // namespace Flourish
