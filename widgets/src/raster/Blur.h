#pragma once

#include "raster/Grid.h"

namespace Flourish {

/// Blurs a small grid; each pass spreads values by one cell. Edges repeat, and rows end up extended.
void blur(Grid<float> &grid, int passes);

} // namespace Flourish
