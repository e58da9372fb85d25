#pragma once

#include "fire/FirePalette.h"
#include "raster/Surface.h"

namespace Flourish {

/// Turns the letters drawn in `layer` into charred ones that glow along their edges and cracks. They can
/// be read against flames, on dark and on light. `emSize` is in pixels.
void charLetters(Surface &layer, qreal emSize, const FireColors &colors);

} // namespace Flourish
