#pragma once

#include "raster/Color.h"
#include "raster/Surface.h"

// Generated covers. Each fills `card`, and leaves the rest of the surface transparent. `scale` is pixels per
// logical pixel.
namespace Flourish {

void paintPlainCover(Surface &cover, const QRect &card, const Color &color);
void paintFoilCover(Surface &cover, const QRect &card, qreal scale, const Color &color);
void paintFogCover(Surface &cover, const QRect &card, qreal scale, const Color &color);
/// A pane with condensation on it. The picture `behind` it has the card's size.
void paintGlassCover(Surface &cover, const QRect &card, qreal scale, const Color &color,
                     const QImage &behind);

} // namespace Flourish
