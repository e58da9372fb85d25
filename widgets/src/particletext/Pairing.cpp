#include "particletext/Pairing.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace Flourish {
namespace {

using Places = std::span<Place>;

/// Below this many, the order within a group no longer shows.
constexpr std::size_t kSmallGroup = 6;

/// Takes the particles that are on a home, and those homes, out of the lists.
void pairUnmoved(std::vector<Place> &particles, std::vector<Place> &homes, Pairing &pairing)
{
    // An open hash table of the particles. Places are alike if they agree to an eighth of a pixel.
    const auto keyOf = [](const Place &place) { return std::pair(int(place.x * 8), int(place.y * 8)); };
    std::vector<std::uint32_t> slots(std::bit_ceil(2 * particles.size() + 1), kNobody);
    const auto slotOf = [&](const Place &place) -> std::uint32_t & {
        const auto key = keyOf(place);
        std::size_t slot =
            (std::uint32_t(key.first) * 0x9E3779B9U + std::uint32_t(key.second) * 0x85EBCA6BU) >> 8;
        while (slots[slot &= slots.size() - 1] != kNobody && keyOf(particles[slots[slot]]) != key)
            ++slot;
        return slots[slot];
    };
    for (std::uint32_t i = 0; i < particles.size(); ++i) {
        std::uint32_t &slot = slotOf(particles[i]);
        slot = std::min(slot, i);
    }

    std::erase_if(homes, [&](const Place &home) {
        const std::uint32_t slot = slotOf(home);
        if (slot == kNobody || particles[slot].index == kNobody)
            return false;
        pairing.homeOf[particles[slot].index] = home.index;
        pairing.particleOf[home.index] = std::exchange(particles[slot].index, kNobody);
        return true;
    });
    std::erase_if(particles, [](const Place &particle) { return particle.index == kNobody; });
}

void pairInOrder(Places particles, Places homes, Pairing &pairing)
{
    for (std::size_t i = 0; i < homes.size(); ++i)
        pairing.particleOf[homes[i].index] = particles[i % particles.size()].index;
    for (std::size_t i = 0; i < particles.size(); ++i)
        pairing.homeOf[particles[i].index] = homes[i % homes.size()].index;
}

/// Cuts both groups in half the same way, again and again, so that neighbours stay neighbours.
void pairByHalves(Places particles, Places homes, Pairing &pairing) // NOLINT(misc-no-recursion)
{
    if (std::min(particles.size(), homes.size()) < kSmallGroup) {
        pairInOrder(particles, homes, pairing);
        return;
    }
    const auto extent = [homes](float Place::*axis) {
        const auto [least, most] = std::minmax_element(
            homes.begin(), homes.end(), [axis](const Place &a, const Place &b) { return a.*axis < b.*axis; });
        return (*most).*axis - (*least).*axis;
    };
    float Place::*const axis = extent(&Place::x) > extent(&Place::y) ? &Place::x : &Place::y;
    for (const Places group : {particles, homes}) {
        std::nth_element(group.begin(), group.begin() + std::ssize(group) / 2, group.end(),
                         [axis](const Place &a, const Place &b) { return a.*axis < b.*axis; });
    }
    pairByHalves(particles.first(particles.size() / 2), homes.first(homes.size() / 2), pairing);
    pairByHalves(particles.subspan(particles.size() / 2), homes.subspan(homes.size() / 2), pairing);
}

} // namespace

Pairing pairUp(std::vector<Place> particles, std::vector<Place> homes)
{
    Pairing pairing{std::vector(homes.size(), kNobody), std::vector(particles.size(), kNobody)};
    pairUnmoved(particles, homes, pairing);
    if (!particles.empty() && !homes.empty())
        pairByHalves(particles, homes, pairing);
    return pairing;
}

} // namespace Flourish
