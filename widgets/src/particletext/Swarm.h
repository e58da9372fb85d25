#pragma once

#include "raster/Grid.h"

#include <QRgb>

#include <cstdint>

namespace Flourish {

/// The particles, one array for each of their properties. Lengths are frame pixels; z is towards the
/// viewer, and x and y are where a particle appears at z = 0.
///
/// A particle flies freely and is shown somewhere between that flight and its home. It is wholly at
/// home when the transition ends, which makes arrival exact in place and in time.
struct Swarm
{
    Swarm() = default;
    explicit Swarm(int size)
        : count(size)
    {
        const int padded = roundUpToVectors(size);
        for (RowBuffer<float> *values : {&x, &y, &z, &speedX, &speedY, &speedZ, &homeX, &homeY, &pushX,
                                         &pushY, &startRadius, &homeRadius}) {
            *values = RowBuffer<float>(padded);
            std::fill_n(values->data(), padded, 0.0F);
        }
        for (RowBuffer<std::uint32_t> *values : {&startColor, &homeColor, &traits}) {
            *values = RowBuffer<std::uint32_t>(padded);
            std::fill_n(values->data(), padded, 0);
        }
    }

    int count = 0;
    RowBuffer<float> x, y, z;
    RowBuffer<float> speedX, speedY, speedZ; ///< per step
    RowBuffer<float> homeX, homeY;
    RowBuffer<float> pushX, pushY; ///< how far the pointer has pushed it aside
    RowBuffer<float> startRadius, homeRadius;
    RowBuffer<QRgb> startColor, homeColor; ///< not premultiplied
    RowBuffer<std::uint32_t> traits;       ///< four random bytes that make it an individual
};

} // namespace Flourish
