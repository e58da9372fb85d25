#pragma once

#include "raster/Color.h"

#include <QImage>

// Generated covers. They are premultiplied, have the alpha of their colour, and take `scale` in
// frame pixels per logical pixel.
namespace Flourish {

/// Brushed metal, engraved with waves as on a banknote.
QImage foilCover(QSize size, qreal scale, const Color &color);

/// `behind`, which is of that size or null, seen through fogged glass.
QImage mistCover(QSize size, qreal scale, const Color &color, const QImage &behind);

} // namespace Flourish
