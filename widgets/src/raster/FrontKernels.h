#pragma once

#include "raster/RasterKernels.h"

namespace Flourish {

inline constexpr int kRimColors = 256;

/// One row of a picture that a front eats away. Lengths are frame pixels.
struct FrontRow
{
    RowBlend distances; ///< how far the front has to travel to each pixel
    const float *grain; ///< is added to those
    float travelled;
    const QRgb *rim; ///< null, or kRimColors premultiplied colors that lie on the picture ahead of the front
    float rimWidth;
};

/// Draws what is left of `picture` behind `out`, for the columns from `begin` to `end`.
void drawUneaten(const FrontRow &row, const QRgb *picture, QRgb *out, int begin, int end);

} // namespace Flourish
