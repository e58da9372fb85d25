#pragma once

#include "raster/Surface.h"

class QPainter;
class QRegion;

namespace Flourish {

/// The pixels that paintSurface() reads, and a few more.
QRect pixelsToDraw(const QPainter &painter, const QRegion &region, qreal scale);

/// Draws a surface on a widget, within `region`, without waiting for Qt's global thread pool.
void paintSurface(QPainter &painter, const QRegion &region, Surface &surface, qreal scale, bool opaque);

} // namespace Flourish
