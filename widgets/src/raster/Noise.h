#pragma once

#include "raster/Random.h"
#include "raster/SplineUpscaler.h"

#include <QSizeF>

#include <span>
#include <vector>

namespace Flourish {

/// Smooth noise that never repeats, within ±1 and mostly within ±0.5. Features are about 2 apart.
float noiseAt(Random random, double x);
float noiseAt(Random random, double x, double y);

/// One layer of a noise field. Lengths are in the field's columns and rows.
struct Octave
{
    QSizeF spacing;      ///< between random values
    float amplitude = 1; ///< the layer stays within ± this
    double phase = 0;    ///< the pattern turns into a new one as this grows by 1
};

/// `count` octaves, each half the size of the one before and `persistence` times as strong.
std::vector<Octave> fractalOctaves(QSizeF spacing, int count, float persistence);

/// Noise for whole rows at a time, at a small share of the cost of asking point by point.
class NoiseField
{
public:
    /// Column x of the field shows the noise at `left + x`.
    NoiseField(Random random, int width, std::span<const Octave> octaves, double left = 0);

private:
    friend class NoiseRows;
    struct Layer
    {
        Octave octave;
        Random random;
        std::int64_t firstColumn;
        SplineUpscaler upscaler;
    };
    int m_width;
    std::vector<Layer> m_layers;
};

/// One thread's reader of a noise field. It is quickest when successive rows are close.
class NoiseRows
{
public:
    explicit NoiseRows(const NoiseField &field);

    /// The row at `y`. It lasts until the next call.
    const float *at(double y);

private:
    const NoiseField *m_field;
    std::vector<UpscaledRows> m_rows;
    std::vector<RowBlend> m_blends;
    std::vector<float> m_lattice;
    RowBuffer<float> m_out;
};

} // namespace Flourish
