#include "particletext/Pairing.h"

#include "raster/Bands.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

namespace Flourish {
namespace {

using Places = std::span<Place>;

/// The order within a group no longer shows when it has fewer places than this, or is one of this many.
constexpr std::size_t kSmallGroup = 6;
constexpr int kMostGroups = 1024;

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

struct Group
{
    Places particles;
    Places homes;
    int peers = 1; ///< groups of its size in all

    bool isSmall() const
    {
        return peers >= kMostGroups || std::min(particles.size(), homes.size()) < kSmallGroup;
    }
};

/// Cuts particles and homes in half the same way, across the longer side of the homes.
std::array<Group, 2> halved(const Group &group)
{
    const auto [particles, homes, peers] = group;
    Place least = homes.front();
    Place most = homes.front();
    for (const Place &home : homes) {
        least = {std::min(least.x, home.x), std::min(least.y, home.y), 0};
        most = {std::max(most.x, home.x), std::max(most.y, home.y), 0};
    }
    float Place::*const axis = most.x - least.x > most.y - least.y ? &Place::x : &Place::y;
    for (const Places places : {particles, homes})
        std::ranges::nth_element(places, places.begin() + std::ssize(places) / 2, {}, axis);
    return {{{particles.first(particles.size() / 2), homes.first(homes.size() / 2), 2 * peers},
             {particles.subspan(particles.size() / 2), homes.subspan(homes.size() / 2), 2 * peers}}};
}

/// Halves again and again, so that neighbours stay neighbours.
void pairByHalves(const Group &group, Pairing &pairing) // NOLINT(misc-no-recursion)
{
    if (group.isSmall()) {
        pairInOrder(group.particles, group.homes, pairing);
        return;
    }
    for (const Group &half : halved(group))
        pairByHalves(half, pairing);
}

void pairOnAllThreads(const Group &all, Pairing &pairing)
{
    constexpr int kCostPerPlace = 100;
    const qint64 cost = (std::ssize(all.particles) + std::ssize(all.homes)) * kCostPerPlace;
    std::vector<Group> groups{all};
    while (std::ssize(groups) < threadLimit() && std::ranges::none_of(groups, &Group::isSmall)) {
        for (const Group &group : std::exchange(groups, {}))
            std::ranges::copy(halved(group), std::back_inserter(groups));
    }
    forEachTask(int(groups.size()), cost, [&](int i) { pairByHalves(groups[std::size_t(i)], pairing); });
}

} // namespace

Pairing pairUp(std::vector<Place> particles, std::vector<Place> homes)
{
    Pairing pairing{std::vector(homes.size(), kNobody), std::vector(particles.size(), kNobody)};
    pairUnmoved(particles, homes, pairing);
    if (!particles.empty() && !homes.empty())
        pairOnAllThreads({particles, homes}, pairing);
    return pairing;
}

} // namespace Flourish
