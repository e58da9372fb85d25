#pragma once

#include "raster/BandIndex.h"
#include "raster/RasterKernels.h"
#include "raster/Surface.h"

namespace Flourish {

/// Many dots, drawn band by band.
class DotLayer
{
public:
    /// The dots must outlive the drawing.
    void setDots(std::span<const Dot> dots, int frameHeight)
    {
        m_dots = dots;
        m_index.build(frameHeight, dots.size(), [dots](std::uint32_t i) {
            const float reach = std::max(dots[i].radius, 0.5F);
            return std::pair(int(dots[i].y - reach), int(dots[i].y + reach));
        });
    }

    void draw(Surface &frame, const QRect &band) const
    {
        drawDots(m_dots.data(), m_index.shapesIn(band), frame.row(0), frame.stride(), band);
    }

private:
    std::span<const Dot> m_dots;
    BandIndex m_index;
};

} // namespace Flourish
