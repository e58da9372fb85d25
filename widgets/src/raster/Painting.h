#pragma once

#include "raster/Bands.h"

#include "raster/Surface.h"

#include <memory>

namespace Flourish {

/// Generates a picture on all threads. `paint(band, pixels)` fills the rows of a band, and may use kernels.
template<class Paint>
QImage paintedImage(QSize size, QImage::Format format, const Paint &paint)
{
    constexpr int kCostPerPixel = 8;
    auto pixels = std::make_unique<Surface>(size);
    forEachBand(
        pixels->rect(), [&](const QRect &band) { paint(band, *pixels); }, kCostPerPixel);
    Surface *owned = pixels.release();
    return {reinterpret_cast<uchar *>(owned->row(0)),
            size.width(),
            size.height(),
            owned->stride() * qsizetype(sizeof(QRgb)),
            format,
            [](void *surface) { delete static_cast<Surface *>(surface); },
            owned};
}

} // namespace Flourish
