#pragma once

#include <QImage>

namespace Flourish {

/// Mosaic tiles in sunlit water. The pattern starts at the top left corner, whatever the size.
QImage poolFloor(QSize pixels, qreal scale);

} // namespace Flourish
