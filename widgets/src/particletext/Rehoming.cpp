#include "particletext/Rehoming.h"

#include "particletext/Pairing.h"

#include <utility>

namespace Flourish {
namespace {

/// Particles that are fading out and have got this faint are dropped.
constexpr int kFaintAlpha = 12;

void setAtRest(Swarm &swarm, int i, const Dot &home, Random random)
{
    swarm.x[i] = swarm.homeX[i] = home.x;
    swarm.y[i] = swarm.homeY[i] = home.y;
    swarm.startRadius[i] = swarm.homeRadius[i] = home.radius;
    swarm.startColor[i] = swarm.homeColor[i] = home.color;
    swarm.traits[i] = random.bits(i);
}

void copyPresent(const Swarm &from, int source, Swarm &to, int target)
{
    for (const auto member : {&Swarm::x, &Swarm::y, &Swarm::z, &Swarm::speedX, &Swarm::speedY, &Swarm::speedZ,
                              &Swarm::pushX, &Swarm::pushY, &Swarm::startRadius})
        (to.*member)[target] = (from.*member)[source];
    to.startColor[target] = from.startColor[source];
    to.traits[target] = from.traits[source];
}

Pairing pairingOf(const Swarm &swarm, std::span<const Dot> homes)
{
    std::vector<Place> from(std::size_t(swarm.count));
    for (std::uint32_t i = 0; i < from.size(); ++i)
        from[i] = {swarm.x[i], swarm.y[i], i};
    std::vector<Place> to(homes.size());
    for (std::uint32_t i = 0; i < to.size(); ++i)
        to[i] = {homes[i].x, homes[i].y, i};
    return pairUp(std::move(from), std::move(to));
}

} // namespace

Swarm swarmAt(std::span<const Dot> homes, Random random)
{
    Swarm swarm(int(homes.size()));
    for (int i = 0; i < swarm.count; ++i)
        setAtRest(swarm, i, homes[std::size_t(i)], random);
    return swarm;
}

void strew(Swarm &swarm, int particle, const Space &space, Random random)
{
    const Random own = random[particle];
    const float depth = own.signedUnit(2) * 0.4F;
    swarm.x[particle] = space.halfWidth * (1 + own.signedUnit(0) * 0.95F / (1 + depth));
    swarm.y[particle] = space.halfHeight * (1 + own.signedUnit(1) * 0.95F / (1 + depth));
    swarm.z[particle] = space.halfWidth * depth;
}

Swarm rehomed(const Swarm &swarm, std::span<const Dot> homes, const Space &space, Random random, bool inPlace)
{
    const Pairing pairing = pairingOf(swarm, homes);
    std::vector<bool> isUsed(std::size_t(swarm.count));
    for (const std::uint32_t particle : pairing.particleOf) {
        if (particle != kNobody)
            isUsed[particle] = true;
    }
    std::vector<int> fading;
    for (int i = 0; i < swarm.count; ++i) {
        if (!isUsed[std::size_t(i)] && qAlpha(swarm.startColor[i]) > kFaintAlpha)
            fading.push_back(i);
    }

    Swarm result(int(homes.size() + fading.size()));
    int next = 0;
    for (const Dot &home : homes) {
        const int i = next++;
        setAtRest(result, i, home, random);
        const std::uint32_t particle = pairing.particleOf[std::size_t(i)];
        const bool isNew = particle == kNobody || !isUsed[particle];
        if (particle != kNobody) {
            copyPresent(swarm, int(particle), result, i);
            isUsed[particle] = false;
        } else if (!inPlace) {
            strew(result, i, space, random);
        }
        if (isNew) {
            result.startColor[i] &= RGB_MASK;
            result.traits[i] = random.bits(i);
        }
    }
    for (const int particle : fading) {
        const std::uint32_t home = pairing.homeOf[std::size_t(particle)];
        Dot end = home == kNobody ? Dot{swarm.x[particle], swarm.y[particle], 0, swarm.startColor[particle]}
                                  : homes[home];
        end.color &= RGB_MASK;
        setAtRest(result, next, end, random);
        copyPresent(swarm, particle, result, next++);
    }
    return result;
}

} // namespace Flourish
