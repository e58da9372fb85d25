#pragma once

#include "core/FixedSteps.h"
#include "particletext/ParticleKernels.h"
#include "raster/Random.h"

#include <optional>
#include <utility>
#include <vector>

namespace Flourish {

enum class Flight {
    None,    ///< at home
    Burst,   ///< apart, and then home
    Gather,  ///< home from wherever they are
    Morph,   ///< straight home, and not at all for those that are there
    Scatter, ///< freely, with no end
};

/// The particles and the transition that they are in. Lengths are frame pixels.
class ParticleModel
{
public:
    /// Particles keep their place in the view.
    void setSpace(QSize pixels, float scale);
    /// Puts all at home, or with a duration, at random places on their way there.
    void restart(Random random, double assemblyDuration);

    /// New homes, to be reached in a new transition.
    void form(std::span<const Dot> homes, Flight flight, double duration);
    /// New homes for the same text. Whatever the particles were doing goes on.
    void relocate(std::span<const Dot> homes);
    /// The same homes in other colours.
    void recolor(std::span<const Dot> homes);

    void scatter();
    void gather(double duration);
    void burstFrom(QPointF origin, double duration);
    void setRepellers(std::vector<QPointF> positions, float radius);

    void advance(double milliseconds);
    void settle();

    bool isFormed() const { return m_flight == Flight::None; }
    bool isMoving() const;
    /// Infinite when no arrival is ahead.
    double timeToArrival() const;
    int takeArrivals() { return std::exchange(m_arrivals, 0); }
    bool takeMoved() { return std::exchange(m_moved, false); }

    const Swarm &swarm() const { return m_swarm; }
    const Space &space() const { return m_space; }
    Moment moment() const;

private:
    std::vector<float> takeOff(Flight flight, double duration);
    void kick(std::span<const float> shares, std::optional<QPointF> origin);
    void land();
    void step();
    void stepPushes(double milliseconds);
    float progress(double elapsed) const;
    float airSpeed() const;

    Swarm m_swarm;
    int m_homeCount = 0; ///< the particles after these are fading out
    Space m_space;
    Random m_random;
    std::int64_t m_takeOffs = 0;
    FixedSteps m_steps;

    Flight m_flight = Flight::None;
    double m_duration = 0;
    double m_elapsed = 0;
    double m_flown = 0;   ///< m_elapsed, in whole steps
    double m_airTime = 0; ///< seconds of flight in all, which drive the air

    std::vector<QPointF> m_repellers;
    float m_repelRadius = 0;
    double m_pushTime = 0; ///< milliseconds until the pushes have settled

    int m_arrivals = 0;
    bool m_moved = false;
};

} // namespace Flourish
