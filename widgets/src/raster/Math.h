#pragma once

#include <QSize>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace Flourish {

inline constexpr float kPi = std::numbers::pi_v<float>;

constexpr float saturate(float value)
{
    return std::min(std::max(value, 0.0F), 1.0F);
}

constexpr float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

constexpr float square(float value)
{
    return value * value;
}

/// 0 at `from`, 1 at `to`, and level at both.
constexpr float smoothStep(float from, float to, float value)
{
    const float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

/// The side of a square of the same area.
inline qreal meanSide(QSize size)
{
    return std::sqrt(qreal(size.width()) * size.height());
}

/// Moves a value towards its target by a share of the way, and arrives once it is within `snap`.
inline float approach(float value, float target, float share, float snap)
{
    return std::abs(target - value) <= snap ? target : mix(value, target, share);
}

} // namespace Flourish
