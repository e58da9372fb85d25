#pragma once

#include "raster/Bands.h"

#include "raster/Surface.h"

namespace Flourish {

/// Generates a picture on all threads. `paint(band, rowOf)` fills the rows of a band; `rowOf(y)` is
/// the first pixel of a row.
template<class Paint>
QImage paintedImage(QSize size, QImage::Format format, const Paint &paint)
{
    constexpr int kCostPerPixel = 8;
    QImage image = allocated({size, format});
    const auto rowOf = [bits = image.bits(), stride = image.bytesPerLine()](int y) {
        return reinterpret_cast<QRgb *>(bits + y * stride);
    };
    forEachBand(
        image.rect(), [&](const QRect &band) { paint(band, rowOf); }, kCostPerPixel);
    return image;
}

} // namespace Flourish
