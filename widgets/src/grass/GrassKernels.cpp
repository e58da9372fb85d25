#include "grass/GrassKernels.h"

#include "grass/Blade.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grass/GrassKernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/Vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace Flourish::HWY_NAMESPACE {

/// Where a blade crosses each of a vector's worth of rows.
struct Crossings
{
    std::array<std::int32_t, kLanes> left;
    std::array<std::int32_t, kLanes> right;
    std::array<float, kLanes> offset; ///< from the blade's middle line to the first pixel
    std::array<float, kLanes> cosine;
    std::array<float, kLanes> rim; ///< the distance at which coverage ends
    std::array<float, kLanes> opacity;
    std::array<QRgb, kLanes> color;
};

HWY_INLINE void cross(const BladeShape &blade, Floats height, int width, Crossings &out)
{
    const auto &[lower, upper] = blade.arcs;
    const auto isUpper = height > all(upper.height);
    const Floats rise = height - hn::IfThenElseZero(isUpper, all(upper.height));
    const Floats footSine = hn::IfThenElse(isUpper, all(upper.sine), all(lower.sine));
    const Floats sine = hn::MulAdd(rise, hn::IfThenElse(isUpper, all(upper.curvature), all(lower.curvature)), footSine);
    const Floats cosine = hn::Sqrt(hn::Max(hn::NegMulAdd(sine, sine, all(1)), all(0.01F)));
    const Floats run = rise * (sine + footSine) / (cosine + hn::IfThenElse(isUpper, all(upper.cosine), all(lower.cosine)));
    const Floats middle = run + hn::IfThenElse(isUpper, all(upper.x), all(lower.x));

    const Floats chord = hn::Sqrt(hn::MulAdd(run, run, rise * rise));
    const Floats along = hn::Min(hn::MulAdd(chord, hn::IfThenElse(isUpper, all(upper.perChord), all(lower.perChord)),
                                            hn::IfThenElseZero(isUpper, all(Blade::kKnee))), all(1));
    const Floats halfWidth = hn::NegMulAdd(along * along, hn::MulAdd(along, all(0.5F), all(0.5F)), all(1)) * all(blade.halfWidth);
    const Channels color = mix(splitColor(blade.rootColor), splitColor(blade.tipColor),
                               weightOf(along * hn::MulAdd(along, all(0.35F), all(0.65F))));

    // A part thinner than a pixel gets fainter instead.
    const Floats rim = hn::Max(halfWidth, all(0.5F)) + all(0.5F);
    const Floats reach = rim / cosine;
    const Ints left = hn::Max(rounded(middle - reach), allInts(0));
    store(left, out.left.data());
    store(hn::Min(rounded(middle + reach), allInts(width)), out.right.data());
    store((toFloats(left) + all(0.5F) - middle) * cosine, out.offset.data());
    store(cosine, out.cosine.data());
    store(rim, out.rim.data());
    store(hn::Min(halfWidth + halfWidth, all(1)) * toFloats(alphaOf(color)) * all(1.0F / 255), out.opacity.data());
    store(hn::Or(join(color), hn::Set(kPixels, 0xFF000000U)), out.color.data());
}

void drawBlades(const BladeShape *blades, std::span<const std::uint32_t> chosen, QRgb *origin, int stride,
                int groundY, QRect band)
{
    const Floats lanes = counting(0);
    const Halves notAlpha = hn::BitCast(kHalves, allInts(0xFFFF));
    Crossings crossings;
    for (const std::uint32_t index : chosen) {
        const BladeShape blade = blades[index];
        const Floats foldSide = all(blade.fold > 0 ? 1 : -1);
        const float shade = -std::abs(blade.fold);
        for (int top = std::max(band.top(), groundY - int(blade.tipHeight + 0.5F)); top <= band.bottom(); top += kLanes) {
            cross(blade, all(float(groundY - top) - 0.5F) - lanes, band.width(), crossings);
            QRgb *row = origin + std::ptrdiff_t(top) * stride;
            const auto rows = std::size_t(std::min(kLanes, band.bottom() + 1 - top));
            for (std::size_t i = 0; i < rows; ++i, row += stride) {
                const Channels color = splitColor(crossings.color[i]);
                const Floats cosine = all(crossings.cosine[i]);
                Floats offset = hn::MulAdd(lanes, cosine, all(crossings.offset[i]));
                for (int x = crossings.left[i]; x < crossings.right[i]; x += kLanes) {
                    const Floats coverage = saturate(all(crossings.rim[i]) - hn::Abs(offset)) * all(crossings.opacity[i]);
                    const Halves dimming = weightOf(saturate(hn::MulAdd(offset, foldSide, all(0.5F))) * all(shade));
                    const Channels lit{color.blueRed + hn::MulFixedPoint15(color.blueRed, dimming),
                                       color.greenAlpha + hn::MulFixedPoint15(color.greenAlpha, hn::And(dimming, notAlpha))};
                    store(join(mix(split(load(row + x)), lit, weightOf(coverage))), row + x);
                    offset = hn::MulAdd(cosine, all(kLanes), offset);
                }
            }
        }
    }
}

void shiftPixels(const QRgb *source, float share, QRgb *out, int count)
{
    const Halves weight = weightOf(all(share));
    for (int x = 0; x < count; x += kLanes)
        store(join(mix(split(load(source + x)), split(load(source + x + 1)), weight)), out + x);
}

} // namespace Flourish::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace Flourish {

HWY_EXPORT(drawBlades);
void drawBlades(const BladeShape *blades, std::span<const std::uint32_t> chosen, QRgb *origin, int stride,
                int groundY, const QRect &band)
{
    HWY_DYNAMIC_DISPATCH(drawBlades)(blades, chosen, origin, stride, groundY, band);
}

HWY_EXPORT(shiftPixels);
void shiftPixels(const QRgb *source, float share, QRgb *out, int count)
{
    HWY_DYNAMIC_DISPATCH(shiftPixels)(source, share, out, count);
}

} // namespace Flourish
#endif
