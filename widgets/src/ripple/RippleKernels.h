#pragma once

#include "raster/RasterKernels.h"

namespace Flourish {

/// Heights below this, in cells, count as calm, and show as exactly that.
inline constexpr float kCalmHeight = 2e-4F;

/// The numbers of one step of the wave equation.
struct WaveStep
{
    float travel;    ///< cells that a wave moves
    float keep;      ///< the share of its height that it keeps
    float viscosity; ///< smooths away waves as short as the grid
};

/// A block of cells in three grids of the same layout. The pointers are to its first cell.
struct WaveBlock
{
    const float *height;
    float *speed;
    float *nextHeight;
    int stride;
    int width;
    int rows;
};

/// Returns whether the block holds waves, before or after the step.
bool stepWaves(const WaveBlock &block, const WaveStep &step);

/// Adds a dent with a raised rim, which leaves the volume as it is.
void pressDent(const float *distances, float radius, float depth, float *height, int count);

/// One row of the water before and after the last step, and what it does to light.
struct WaterRow
{
    const float *before;
    const float *after;
    int stride;
    float blend;
    float *slopeX;
    float *slopeY;
    float *light; ///< within ±1
};

void measureWater(const WaterRow &row, int count);

/// The picture and the light, the same for all rows of a frame.
struct Optics
{
    const QRgb *picture; ///< at least 2×2
    int stride;
    QRect area; ///< of the picture in the frame
    QSize size; ///< of the picture in memory
    bool fillsFrame;
    float shift; ///< pixels at the steepest slope
    float shading;
    QRgb tint;
    QRgb background;
};

struct WaterSurface
{
    RowBlend slopeX;
    RowBlend slopeY;
    RowBlend light;
};

/// Writes the columns from `begin` to `end` of row `y`, which lies within the picture.
void refractRow(const Optics &optics, const WaterSurface &surface, QRgb *row, int y, int begin, int end);

} // namespace Flourish
