#pragma once

#include "raster/Surface.h"

namespace Flourish {

/// Draws condensation on a band of the glass that lies over the picture `behind`.
void drawDroplets(Surface &glass, const QRect &band, const QImage &behind, qreal scale);

} // namespace Flourish
