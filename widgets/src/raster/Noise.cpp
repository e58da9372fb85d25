#include "raster/Noise.h"

namespace Flourish {

float noiseAt(Random random, double x)
{
    const auto [center, weights] = SplineTaps(x);
    return weights[0] * random.signedUnit(center - 1) + weights[1] * random.signedUnit(center)
           + weights[2] * random.signedUnit(center + 1);
}

float noiseAt(Random random, double x, double y)
{
    const auto [center, weights] = SplineTaps(y);
    return weights[0] * noiseAt(random[center - 1], x) + weights[1] * noiseAt(random[center], x)
           + weights[2] * noiseAt(random[center + 1], x);
}

std::vector<Octave> fractalOctaves(QSizeF spacing, int count, float persistence)
{
    // Not quite 2, so that the lattices of the octaves do not line up.
    constexpr double kShrink = 2.07;
    std::vector<Octave> octaves;
    for (float amplitude = 1; count-- > 0; amplitude *= persistence, spacing /= kShrink)
        octaves.push_back({spacing, amplitude});
    return octaves;
}

NoiseField::NoiseField(Random random, int width, std::span<const Octave> octaves, double left)
    : m_width(width)
{
    m_layers.reserve(octaves.size());
    for (Octave octave : octaves) {
        octave.spacing = octave.spacing.expandedTo({1, 1});
        const double start = left / octave.spacing.width();
        const double firstColumn = std::floor(start) - 1;
        m_layers.push_back({octave, random[std::ssize(m_layers)], std::int64_t(firstColumn),
                            SplineUpscaler(width, start - firstColumn, 1 / octave.spacing.width())});
    }
}

NoiseRows::NoiseRows(const NoiseField &field)
    : m_field(&field)
    , m_blends(field.m_layers.size())
    , m_lattice(std::size_t(field.m_width + 2 * kMaxLanes))
    , m_out(field.m_width)
{
    // Readers that start at an odd column read a vector further than is written.
    std::fill_n(m_out.data() + field.m_width, 2 * kMaxLanes, 0.0F);
    m_rows.reserve(field.m_layers.size());
    for (const auto &layer : field.m_layers)
        m_rows.emplace_back(layer.upscaler, 0, field.m_width);
}

const float *NoiseRows::at(double y)
{
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const NoiseField::Layer &layer = m_field->m_layers[i];
        m_blends[i] = m_rows[i].at(y / layer.octave.spacing.height(), [&](std::int64_t row) {
            latticeRow(layer.random[row], std::uint32_t(layer.firstColumn), layer.octave.phase,
                       m_lattice.data(), layer.upscaler.cellOf(m_field->m_width - 1) + 2);
            return m_lattice.data();
        });
        for (float &weight : m_blends[i].weights)
            weight *= layer.octave.amplitude;
    }
    sumRows(m_blends, m_out.data(), m_field->m_width);
    return m_out.data();
}

} // namespace Flourish
