#pragma once

#include "fire/Draft.h"
#include "raster/Grid.h"
#include "raster/Noise.h"

#include <optional>

namespace Flourish {

using HeatGrid = Grid<std::uint16_t>;
/// How much of each cell is fuel. Empty when the bottom edge burns instead.
using FuelGrid = Grid<float>;

/// One sheet of flame: heat that the draft carries upward and that cools in a pattern. A fire has
/// several, one behind the other, which is what gives it depth.
class FlameSheet
{
public:
    explicit FlameSheet(float stature)
        : m_stature(stature)
    {
    }

    /// The flames are stretched to fit.
    void resize(QSize size);
    void restart(Random random);
    void clear();

    /// A step is beginStep(), which returns the number of rows to do, stepRows() for them all, on any
    /// threads, and endStep().
    int beginStep(const Draft &draft);
    void stepRows(const Draft &draft, const FuelGrid &fuel, int first, int last);
    void endStep();
    /// Instead of steps, for fuel that moves faster than flames rise: gives after() the flames that would
    /// stand on the fuel if it held still. Each row takes its heat from the finished one below.
    void sweep(const Draft &draft, const FuelGrid &fuel);

    /// The share of the reach that it gets to. Without turbulence all sheets are alike.
    float stature(const Draft &draft) const { return mix(1, m_stature, draft.contrast()); }
    const HeatGrid &before() const { return m_before; }
    const HeatGrid &after() const { return m_after; }
    /// Above this many rows, both states are cold.
    int hotRows() const { return std::max(m_hotRowsBefore, m_hotRowsAfter); }

private:
    RowBlend leaning(const Draft &draft, const float *pattern, float y, float gain) const;
    void writeStream(const Draft &draft, NoiseRows &eddies, float y, float *out) const;
    const float *fuelRow(const Draft &draft, const FuelGrid &fuel, NoiseRows &flicker, int y,
                         float *out) const;

    float m_stature;
    Random m_random;
    HeatGrid m_before;
    HeatGrid m_after;
    int m_hotRowsBefore = 0;
    int m_hotRowsAfter = 0;

    // For the step in progress:
    std::optional<NoiseField> m_eddies;
    std::optional<NoiseField> m_cooling;
    std::optional<NoiseField> m_flicker;
    std::vector<std::uint8_t> m_rowIsHot;
    int m_left = 0; ///< where the patterns start
    float m_wobble = 0.5F;
    bool m_isSweeping = false;
};

} // namespace Flourish
