#include "raster/PictureScalerKernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/PictureScalerKernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/Vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace Flourish::HWY_NAMESPACE {

/// Sums keep this many bits below a level, so that the rounding errors of 100 taps stay below a half.
constexpr int kFraction = 7;

HWY_INLINE Channels emptySum()
{
    const Halves half = hn::Set(kHalves, 1 << (kFraction - 1));
    return {half, half};
}

HWY_INLINE Channels plus(const Channels &sum, Pixels pixels, Halves weight)
{
    const auto [blueRed, greenAlpha] = split(pixels);
    return add(sum, scale({hn::ShiftLeft<kFraction>(blueRed), hn::ShiftLeft<kFraction>(greenAlpha)}, weight));
}

HWY_INLINE Pixels pixelsOf(const Channels &sum)
{
    return join({hn::ShiftRight<kFraction>(sum.blueRed), hn::ShiftRight<kFraction>(sum.greenAlpha)});
}

void mixRows(const QRgb *source, std::ptrdiff_t stride, Mixture mixture, QRgb *out, int count)
{
    source += *mixture.firsts * stride;
    for (int next = 0; next < count; next += kLanes) {
        // The application's picture has no margin, so the last vector overlaps the one before.
        const int x = std::min(next, count - kLanes);
        Channels sum = emptySum();
        for (int tap = 0; tap < mixture.taps; ++tap) {
            sum = plus(sum, load(source + tap * stride + x),
                       hn::Set(kHalves, std::int16_t(mixture.weights[tap * mixture.stride])));
        }
        store(pixelsOf(sum), out + x);
    }
}

void mixColumns(const QRgb *source, Mixture mixture, bool isEnlarging, QRgb *out, int count)
{
    for (int x = 0; x < count; x += kLanes) {
        const Ints firsts = hn::LoadU(kInts, mixture.firsts + x);
        const int first = mixture.firsts[x];
        Channels sum = emptySum();
        for (int tap = 0; tap < mixture.taps; ++tap) {
            const Pixels pixels =
                isEnlarging ? hn::TableLookupLanes(load(source + first + tap),
                                                   hn::IndicesFromVec(kPixels, firsts - allInts(first)))
                            : hn::GatherIndex(kPixels, source + tap, firsts);
            sum = plus(sum, pixels, doubled(hn::LoadU(kInts, mixture.weights + tap * mixture.stride + x)));
        }
        store(pixelsOf(sum), out + x);
    }
}

} // namespace Flourish::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace Flourish {

HWY_EXPORT(mixRows);
void mixRows(const QRgb *source, std::ptrdiff_t stride, const Mixture &mixture, QRgb *out, int count)
{
    HWY_DYNAMIC_DISPATCH(mixRows)(source, stride, mixture, out, count);
}

HWY_EXPORT(mixColumns);
void mixColumns(const QRgb *source, const Mixture &mixture, bool isEnlarging, QRgb *out, int count)
{
    HWY_DYNAMIC_DISPATCH(mixColumns)(source, mixture, isEnlarging, out, count);
}

} // namespace Flourish
#endif
