#pragma once

#include "raster/Surface.h"

#include <QRegion>

#include <functional>
#include <span>

namespace Flourish {

/// An effect that lies above other widgets is painted in two parts.
enum class Layer { Whole, BelowWidgets, AboveWidgets };

/// A size that is too large for one frame gets a lower scale.
Canvas canvasFor(QSize size, qreal scale, const QColor &background);

/// The widget's own coordinates for an area of its frame, rounded outward.
QRegion toLogical(const QRegion &area, qreal scale);

/// The frame pixels that an area of the widget touches.
QRegion toPixels(const QRegion &area, qreal scale);

/// Pixels that are allocated and rendered only when they are looked at, and only where they are out of date.
class Frame
{
public:
    using Render = std::function<void(Surface &, std::span<const QRect>)>;

    /// Afterwards all of it is out of date.
    void resize(QSize size);
    void invalidate(const QRegion &area) { m_outdated += area; }

    /// Brings the rows of `wanted` up to date; in a scroll area, those may be few of all. `render` gets areas
    /// that do not overlap and that start and end on whole vectors.
    Surface &upToDate(Layer layer, const QRect &wanted, const Render &render);

private:
    QSize m_size{0, 0};
    Layer m_layer = Layer::Whole;
    Surface m_surface;
    QRegion m_outdated;
};

} // namespace Flourish
