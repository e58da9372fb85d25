#pragma once

#include "raster/Surface.h"

namespace Flourish {

/// Mosaic tiles in sunlit water. The pattern starts at the top left corner, whatever the size.
void paintPoolFloor(Surface &surface, qreal scale);

} // namespace Flourish
