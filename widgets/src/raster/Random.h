#pragma once

#include <cstdint>

namespace Flourish {

/// Random numbers by counter: a value depends on the seed and its own index, not on what was drawn
/// before. That is what makes frames the same on any number of threads.
class Random
{
public:
    constexpr explicit Random(std::uint32_t seed = 0)
        : m_key(scrambled(seed + kGoldenRatio))
    {
    }

    /// An independent sequence.
    constexpr Random operator[](std::int64_t index) const { return Random(bits(index)); }

    constexpr std::uint32_t bits(std::int64_t index) const
    {
        return scrambled(m_key + std::uint32_t(index) * kGoldenRatio);
    }
    /// From 0 up to, but not including, 1.
    constexpr float unit(std::int64_t index) const { return float(int(bits(index) >> 8)) * 0x1p-24F; }
    constexpr float between(std::int64_t index, float low, float high) const
    {
        return low + (high - low) * unit(index);
    }
    constexpr float signedUnit(std::int64_t index) const { return between(index, -1, 1); }

    bool operator==(const Random &) const = default;

private:
    static constexpr std::uint32_t kGoldenRatio = 0x9E3779B9U;

    static constexpr std::uint32_t scrambled(std::uint32_t value)
    {
        value = (value ^ (value >> 16)) * 0x7FEB352DU;
        value = (value ^ (value >> 15)) * 0x846CA68BU;
        return value ^ (value >> 16);
    }

    std::uint32_t m_key;
};

} // namespace Flourish
