#pragma once

#include "core/FixedSteps.h"
#include "fire/FireGrid.h"
#include "fire/FireKernels.h"
#include "fire/FlameSheet.h"
#include "fire/Sparks.h"

namespace Flourish {

struct FireSettings
{
    float heightRatio = 0;
    float intensity = 0;
    float wind = 0;
    float turbulence = 0;
    float sparks = 0;
    bool burning = false;

    bool operator==(const FireSettings &) const = default;
};

/// The state of a fire: sheets of flame, sparks, and the draft that moves them.
class FireModel
{
public:
    using Sheets = std::array<FlameSheet, kFlameSheets>;

    void setGrid(const FireGrid &grid, FuelGrid fuel);
    /// For fuel that moves. It has the size of the grid.
    FuelGrid &fuel() { return m_fuel; }
    void configure(const FireSettings &settings);
    /// Afterwards it looks as if it had been burning for a while.
    void restart(Random random);
    void advance(double milliseconds);
    /// Makes the flames show settings that they have not caught up with. Returns whether they changed.
    bool settle();

    /// For fuel that moves faster than flames rise, these take the place of restart() and advance(). The
    /// flames have no past: sweep() makes them from the present fuel and air.
    void restartAir(Random random);
    void advanceAir(double milliseconds);
    void sweep();

    void stir(QPointF from, QPointF to);

    bool isAlight() const;
    const FireGrid &grid() const { return m_grid; }
    const Draft &draft() const { return m_draft; }
    const Sheets &sheets() const { return m_sheets; }
    std::span<const Spark> sparks() const { return m_sparks.all(); }
    int hotRows() const;
    float blend() const { return m_isSwept ? 1 : m_steps.blend(); }

private:
    void coolDown();
    void warmUp();
    void step();
    void stepDraft();
    void stepSheets();

    FireGrid m_grid;
    FuelGrid m_fuel;
    FireSettings m_settings;
    FixedSteps m_steps;
    Draft m_draft;
    Sheets m_sheets{FlameSheet(1), FlameSheet(0.68F)};
    Sparks m_sparks;
    Random m_random;
    float m_heightRatio = 0; ///< the settings' ratio times intensity, eased
    float m_ignition = 0;
    bool m_isSwept = false;
    double m_unsettled = 0; ///< milliseconds until the flames show the settings
};

} // namespace Flourish
