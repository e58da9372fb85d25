#pragma once

#include "raster/Surface.h"

class QPainter;
class QRegion;

namespace Flourish {

/// Where a surface starts that is drawn at a position between device pixels.
QPoint nearestPixel(QPointF position);

/// The pixels that paintSurface() reads, and a few more.
QRect pixelsToDraw(const QPainter &painter, const QRegion &region, qreal scale);

/// Draws a surface on a widget, within `region`, without waiting for Qt's global thread pool.
void paintSurface(QPainter &painter, const QRegion &region, Surface &surface, qreal scale, bool opaque);

/// The reverse: copies what the painter's device shows within `region` into the surface. Returns whether all
/// of that is opaque. Where the device cannot be read, the surface becomes transparent.
bool readSurface(const QPainter &painter, const QRegion &region, Surface &surface, qreal scale);

} // namespace Flourish
