#pragma once

#include <QRgb>

namespace Flourish {

/// One row of the pool's floor. Lengths are in tiles.
struct FloorRow
{
    float y;
    float pixel;
    const float *shiftX;
    const float *shiftY;
    const float *shallowness; ///< around 0
    const float *caustics;    ///< around 1
};

void paintFloor(const FloorRow &row, QRgb *out, int count);

} // namespace Flourish
