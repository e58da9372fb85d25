#pragma once

#include "raster/Bands.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace Flourish {

/// Says which shapes reach into each band of a frame, in their order of drawing.
class BandIndex
{
public:
    /// `rowsOf(i)` gives the first and the last row of shape i, which may lie outside the frame.
    template<class RowsOf>
    void build(int frameHeight, std::size_t shapeCount, const RowsOf &rowsOf)
    {
        m_bands.resize(std::size_t(frameHeight / kBandHeight) + 1);
        for (auto &band : m_bands)
            band.clear();
        for (std::uint32_t i = 0; i < shapeCount; ++i) {
            const auto [top, bottom] = rowsOf(i);
            if (bottom < 0)
                continue;
            const int last = std::min(bottom, frameHeight - 1) / kBandHeight;
            for (int band = std::max(top, 0) / kBandHeight; band <= last; ++band)
                m_bands[std::size_t(band)].push_back(i);
        }
    }

    std::span<const std::uint32_t> shapesIn(const QRect &band) const
    {
        return m_bands[std::size_t(band.top() / kBandHeight)];
    }

private:
    std::vector<std::vector<std::uint32_t>> m_bands;
};

} // namespace Flourish
