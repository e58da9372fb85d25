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
                            Magnifier(width, start - firstColumn, 1 / octave.spacing.width())});
    }
}

NoiseRows::NoiseRows(const NoiseField &field)
    : m_field(&field)
    , m_blends(field.m_layers.size())
    , m_lattice(std::size_t(field.m_width + 2 * kMaxLanes))
    , m_out(field.m_width)
{
    m_rows.reserve(field.m_layers.size());
    for (const auto &layer : field.m_layers)
        m_rows.emplace_back(layer.magnifier, 0, field.m_width);
}

void NoiseRows::write(double y, float *out, float gain)
{
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const NoiseField::Layer &layer = m_field->m_layers[i];
        m_blends[i] = m_rows[i].at(y / layer.octave.spacing.height(),
                                   [&](std::int64_t row) { return latticeRow(layer, row); });
        for (float &weight : m_blends[i].weights)
            weight *= layer.octave.amplitude * gain;
    }
    sumRows(m_blends, out, m_field->m_width);
}

const float *NoiseRows::at(double y)
{
    write(y, m_out.data());
    return m_out.data();
}

const float *NoiseRows::latticeRow(const NoiseField::Layer &layer, std::int64_t y)
{
    // Each value swings between random numbers in its own time, so the field as a whole has no pulse.
    const Random row = layer.random[y];
    const double whole = std::floor(layer.octave.phase);
    const auto fraction = float(layer.octave.phase - whole);
    const auto count = std::size_t(layer.magnifier.cellOf(m_field->m_width - 1)) + 2;
    for (std::size_t x = 0; x < count; ++x) {
        const Random point = row[layer.firstColumn + std::int64_t(x)];
        const float time = fraction + point.unit(-1);
        const int beat = int(time);
        const float t = time - float(beat);
        const float from = point.signedUnit(std::int64_t(whole) + beat);
        const float to = point.signedUnit(std::int64_t(whole) + beat + 1);
        m_lattice[x] = from + (to - from) * t * t * (3 - 2 * t);
    }
    return m_lattice.data();
}

} // namespace Flourish
