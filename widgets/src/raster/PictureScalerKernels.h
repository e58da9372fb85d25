#pragma once

#include <QRgb>

#include <cstddef>
#include <cstdint>

namespace Flourish {

/// The weights of the pixels that are mixed into one add up to this.
inline constexpr int kWholeMix = 32767;

/// For a run of output pixels, which source pixels each is mixed from.
struct Mixture
{
    const std::int32_t *firsts;
    const std::int32_t *weights; ///< of each output's first pixel; those of its second follow at `stride`
    std::ptrdiff_t stride;
    int taps; ///< source pixels for each output
};

/// Mixes rows, as the first output of `mixture` says. It reads exactly `count` pixels of each, which is at
/// least kMaxLanes.
void mixRows(const QRgb *source, std::ptrdiff_t stride, const Mixture &mixture, QRgb *out, int count);

/// Mixes neighbours within a row. Enlarging is quicker: the pixels for a vector then lie within one.
void mixColumns(const QRgb *source, const Mixture &mixture, bool isEnlarging, QRgb *out, int count);

} // namespace Flourish
