#pragma once

#include "raster/Painting.h"

namespace Flourish {

/// Draws condensation on a band of the glass that lies over the picture `behind`.
void drawDroplets(PixelRows glass, const QRect &band, const QImage &behind, qreal scale);

} // namespace Flourish
