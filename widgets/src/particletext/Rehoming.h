#pragma once

#include "particletext/ParticleKernels.h"
#include "raster/Random.h"

namespace Flourish {

/// A swarm that is at rest on `homes`.
Swarm swarmAt(std::span<const Dot> homes, Random random);

/// Moves a particle to a random place in the view.
void strew(Swarm &swarm, int particle, const Space &space, Random random);

/// The same swarm, in the same places, bound for new homes. The first particles belong to the homes, in
/// their order; any after them fade out. Missing ones fade in: out of a neighbour, or else at a random
/// place, or with `inPlace` at their home.
Swarm rehomed(const Swarm &swarm, std::span<const Dot> homes, const Space &space, Random random,
              bool inPlace);

} // namespace Flourish
