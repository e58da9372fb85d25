#pragma once

#include <cstdint>
#include <vector>

namespace Flourish {

struct Place
{
    float x;
    float y;
    std::uint32_t index;
};

inline constexpr std::uint32_t kNobody = ~0U;

/// Which particle goes to which home.
struct Pairing
{
    /// For each home, the particle that goes there, or kNobody. One that goes to several splits.
    std::vector<std::uint32_t> particleOf;
    /// For each particle, a home that it goes to or else can fade out on, or kNobody.
    std::vector<std::uint32_t> homeOf;
};

/// Pairs particles with homes so that paths are short. A particle that is on a home stays there; only
/// when that leaves one side empty does the other get kNobody. Indices count from 0.
Pairing pairUp(std::vector<Place> particles, std::vector<Place> homes);

} // namespace Flourish
