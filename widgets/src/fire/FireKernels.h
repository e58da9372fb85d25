#pragma once

#include "raster/RasterKernels.h"

namespace Flourish {

/// Heat from 0 to 1 is stored as 0 to this.
inline constexpr float kFullHeat = 65535;

/// What one row needs to take its heat from the step before. Lengths are in cells.
struct HeatFlow
{
    const std::uint16_t *source; ///< row 0 of the heat before the step
    int stride;
    int width;
    int height;
    float y;                  ///< the row that heat would come from without eddies
    float drift;              ///< how far heat moves to the right without eddies
    const float *streamBelow; ///< eddies flow along the contours of this function, which starts at column −1
    const float *streamAbove; ///< two rows higher
    const float *cooling;     ///< a pattern around 0; the further from 0, the faster heat is lost
    float baseLoss;           ///< heat lost everywhere
    float patternLoss;        ///< heat lost per unit of the pattern
    const float *fuel;        ///< heat does not fall below this; may be null
};

/// Returns whether any heat is left in the row.
bool carryHeat(const HeatFlow &flow, std::uint16_t *out);

/// One row of a sheet of flame, before and after the last step.
struct HeatRows
{
    const std::uint16_t *before;
    const std::uint16_t *after;
    float brightness;
    float edge; ///< the heat over which its outline fades in
};

inline constexpr int kFlameSheets = 2;

/// The light, from 0 to 1, that the sheets and the glow give together.
void emitLight(const std::array<HeatRows, kFlameSheets> &sheets, float blend, const RowBlend &glow,
               float *out, int count);

inline constexpr int kPaletteSize = 256;

/// Looks light up in a palette of kPaletteSize colours, for the columns from `begin` to `end`.
void colorLight(const RowBlend &light, const QRgb *palette, QRgb *row, int begin, int end);

} // namespace Flourish
