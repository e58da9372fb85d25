#pragma once

#include "core/FixedSteps.h"
#include "grass/Blade.h"

#include <QPointF>
#include <QSize>

#include <span>
#include <utility>

namespace Flourish {

/// Lengths are logical pixels.
struct GrassSettings
{
    QSize size{0, 0};
    double density = 0;
    float tallest = 0;
    float inset = 0; ///< from each side to the outermost roots; at 0 the field goes on beyond the sides
    float heightVariation = 0;
    float wind = 0;
    float sway = 0;
    float gustiness = 0;
    bool follows = false;

    bool operator==(const GrassSettings &) const = default;
};

/// Blades on springs, and the air and the pointers that bend them.
class GrassModel
{
public:
    void configure(const GrassSettings &settings);
    void restart(Random random);
    void setPointers(std::vector<QPointF> positions);
    void gust();

    void advance(double milliseconds);
    /// Makes the blades show settings that they have not caught up with.
    void settle();

    bool isMoving() const { return m_isMoving; }
    bool takeMoved() { return std::exchange(m_moved, false); }
    /// There are more beyond the edges, which the wind can bend into view.
    int bladeCount() const { return m_bladeCount; }
    std::span<const Blade> blades() const { return m_blades; }
    const GrassSettings &settings() const { return m_settings; }

    float lengthOf(const Blade &blade) const;
    float bendOf(const Blade &blade) const { return mix(blade.bendBefore, blade.bend, m_steps.blend()); }
    /// How hard a gust blows on a blade, from 0 to about 1.
    float gustOn(const Blade &blade) const;

private:
    void sow();
    void step();
    void stepAir();
    void putAtRest(Blade &blade) const;
    float targetOf(const Blade &blade) const;
    float pointedAt(const Blade &blade, float target) const;
    float parted(const Blade &blade, float target) const;
    float margin() const;

    GrassSettings m_settings;
    Random m_random;
    FixedSteps m_steps;
    std::vector<Blade> m_blades;
    int m_bladeCount = 0;
    std::vector<QPointF> m_pointers;

    double m_time = 0;          ///< seconds
    float m_wind = 0;           ///< the settings' wind, eased
    double m_blown = 0;         ///< how far the pattern of gusts has travelled, in gust widths
    std::vector<float> m_gusts; ///< where the fronts of those from gust() are
    std::vector<float> m_air;   ///< the strength of all gusts at even distances across the field
    float m_airLeft = 0;
    float m_airSpacing = 1;
    double m_unsettled = 0; ///< milliseconds until the blades show the settings
    bool m_isMoving = false;
    bool m_moved = false;
};

} // namespace Flourish
