#pragma once

#include "raster/Color.h"

#include <QImage>

// Generated covers. `scale` is pixels per logical pixel.
namespace Flourish {

QImage foilCover(QSize size, qreal scale, const Color &color);
QImage fogCover(QSize size, qreal scale, const Color &color);
/// The picture `behind` a pane with condensation on it.
QImage mistedGlassCover(qreal scale, const Color &color, const QImage &behind);

} // namespace Flourish
