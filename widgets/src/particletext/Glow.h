#pragma once

#include "raster/SplineUpscaler.h"
#include "raster/Surface.h"

namespace Flourish {

/// The soft light that flying dots cast on the background, worked out on a coarse grid.
class Glow
{
public:
    /// `strengths` is 0 to 1 for each dot. Returns the pixels that the glow reaches.
    QRect gather(std::span<const Dot> dots, const float *strengths, QSize frameSize);
    /// Fills a band with the background and the glow.
    void draw(Surface &frame, const QRect &band, QRgb background) const;

private:
    void splat(const Dot &dot, float strength);
    void expose();
    void writeRow(int cellRow, const QRect &band, QRgb background, QRgb *out) const;

    int m_cellPixels = 1;
    SplineUpscaler m_cellsToPixels;
    std::array<Grid<float>, 4> m_planes; ///< premultiplied blue, green, red and alpha, as in a QRgb
    QRect m_area;
};

} // namespace Flourish
