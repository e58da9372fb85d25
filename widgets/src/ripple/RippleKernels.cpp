#include "ripple/RippleKernels.h"

#include <algorithm>
#include "/tmp/tune.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ripple/RippleKernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/Vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace Flourish::HWY_NAMESPACE {

bool stepWaves(WaveBlock block, WaveStep step)
{
    // Far below anything visible, and far above the denormal numbers that are slow on many CPUs.
    const Floats negligible = all(1e-12F);
    Floats highest = all(0);
    for (int x = 0; x < block.width; x += kLanes) {
        const auto inside = counting(float(x)) < all(float(block.width));
        const float *source = block.height + x - block.stride;
        Floats above = load(source);
        Floats aboveSides = load(source - 1) + load(source + 1);
        source += block.stride;
        Floats center = load(source);
        Floats sides = load(source - 1) + load(source + 1);
        for (std::ptrdiff_t y = 0, at = x; y < block.rows; ++y, at += block.stride) {
            source += block.stride;
            const Floats below = load(source);
            const Floats belowSides = load(source - 1) + load(source + 1);
            // With four neighbours alone, rings turn square; the diagonal ones keep them round.
            const Floats bulge = hn::MulAdd(above + below + sides, all(4.0F / 6),
                                            hn::MulSub(aboveSides + belowSides, all(1.0F / 6), center * all(20.0F / 6)));
            const Floats speed = hn::MulAdd(bulge, all(step.travel), load(block.speed + at)) * all(step.keep);
            const Floats height = hn::MulAdd(speed, all(step.travel),
                                             hn::MulAdd(bulge, all(step.viscosity), center) * all(step.keep));
            const Floats size = hn::Max(hn::Abs(height), hn::Abs(speed));
            const auto counts = hn::And(inside, size > negligible);
            store(hn::IfThenElseZero(counts, speed), block.speed + at);
            store(hn::IfThenElseZero(counts, height), block.nextHeight + at);
            highest = hn::Max(highest, hn::IfThenElseZero(inside, hn::Max(size, hn::Abs(center))));
            above = center;
            aboveSides = sides;
            center = below;
            sides = belowSides;
        }
    }
    return !hn::AllFalse(kFloats, highest >= all(kCalmHeight));
}

void pressDent(const float *distances, float radius, float depth, float *height, int count)
{
    for (int x = 0; x < count; x += kLanes) {
        const Floats share = load(distances + x) * all(1 / radius);
        const Floats fall = hn::Max(hn::NegMulAdd(share, share, all(1)), all(0));
        const Floats dent = hn::IfThenElseZero(counting(float(x)) < all(float(count)),
                                               fall * fall * fall * hn::MulSub(fall, all(5), all(4)) * all(depth));
        store(load(height + x) - dent, height + x);
    }
}

HWY_INLINE Floats heightAt(const WaterRow &row, int offset)
{
    return mix(load(row.before + offset), load(row.after + offset), all(row.blend));
}

/// Takes `margin` off a value's size, so that calm water is exactly flat.
HWY_INLINE Floats beyond(Floats value, float margin)
{
    return value - clamp(value, all(-margin), all(margin));
}

void measureWater(WaterRow row, int count)
{
    for (int x = 0; x < count; x += kLanes) {
        const Floats left = heightAt(row, x - 1);
        const Floats right = heightAt(row, x + 1);
        const Floats above = heightAt(row, x - row.stride);
        const Floats below = heightAt(row, x + row.stride);
        const Floats slopeX = beyond(right - left, 2 * kCalmHeight);
        const Floats slopeY = beyond(below - above, 2 * kCalmHeight);
        const Floats crest = beyond(hn::MulSub(heightAt(row, x), all(4), left + right + above + below), 8 * kCalmHeight);
        // Squeezes the steepest waves to a slope of 1, so that fresh drops do not tear the picture
        // and old ones can still be seen.
        const Floats size = hn::MulAdd(slopeX, slopeX, hn::MulAdd(slopeY, slopeY, hn::MulAdd(crest, crest, all(1))));
        const Floats squeeze = all(1) / hn::Sqrt(size);
        store(slopeX * squeeze, row.slopeX + x);
        store(slopeY * squeeze, row.slopeY + x);
        store(crest * squeeze, row.focus + x);
    }
}

struct PixelPairs
{
    Channels left;
    Channels right;
};

/// Each pixel and its right neighbour. Fetching them as pairs halves the number of gathered loads.
HWY_INLINE PixelPairs gatherPairs(const QRgb *row, Ints byteOffsets)
{
    const hn::Repartition<std::uint64_t, decltype(kInts)> pairs;
    const hn::RebindToSigned<decltype(pairs)> indices;
    const auto *base = reinterpret_cast<const std::uint64_t *>(row);
    const auto both = hn::BitCast(pairs, byteOffsets);
    const auto even = hn::GatherOffset(pairs, base, hn::BitCast(indices, hn::And(both, hn::Set(pairs, 0xFFFFFFFFU))));
    const auto odd = hn::GatherOffset(pairs, base, hn::BitCast(indices, hn::ShiftRight<32>(both)));
    return {split(hn::OddEven(hn::BitCast(kPixels, hn::ShiftLeft<32>(odd)), hn::BitCast(kPixels, even))),
            split(hn::OddEven(hn::BitCast(kPixels, odd), hn::BitCast(kPixels, hn::ShiftRight<32>(even))))};
}

/// The picture between its pixels. Beyond it, its edge repeats.
HWY_INLINE Channels sample(const Optics &optics, Floats x, Floats y)
{
    x = clamp(x, all(0), all(float(optics.area.width() - 1)));
    y = clamp(y, all(0), all(float(optics.area.height() - 1)));
    const Ints column = hn::Min(rounded(x - all(0.5F)), allInts(optics.size.width() - 2));
    const Ints row = hn::Min(rounded(y - all(0.5F)), allInts(optics.size.height() - 2));
    const Ints offsets = hn::ShiftLeft<2>(row * allInts(optics.stride) + column);
    const PixelPairs upper = gatherPairs(optics.picture, offsets);
    const PixelPairs lower = gatherPairs(optics.picture + optics.stride, offsets);
    const Halves across = weightOf(x - toFloats(column));
    return mix(mix(upper.left, upper.right, across), mix(lower.left, lower.right, across),
               weightOf(y - toFloats(row)));
}

/// Gives a refracted pixel the alpha of the pixel that lies there in calm water, so that the outline of
/// the picture holds still. What it lacks in colour comes from that pixel too.
HWY_INLINE Channels withinOutline(const Channels &refracted, const Channels &calm)
{
    const Floats has = toFloats(alphaOf(refracted));
    const Floats needs = toFloats(alphaOf(calm));
    const Floats larger = hn::Max(hn::Max(has, needs), all(1));
    return add(scale(refracted, weightOf(needs / larger)), scale(calm, weightOf(hn::Max(needs - has, all(0)) / larger)));
}

template<bool fillsFrame>
HWY_INLINE void refract(const Optics optics, const WaterSurface &surface, QRgb *row, int y, int begin, int end)
{
    // The sun stands to the upper left. It glints where the water has this slope, give or take this much.
    const float kGlintX = TU(gx,0.24F);
    const float kGlintY = TU(gy,0.36F);
    const float kGlintWidth = TU(gw,0.3F);
    const float diffuse = optics.shading * TU(df,0.5F);
    const float caustic = optics.shading * TU(ca,0.6F);
    const float glintStrength = std::min(optics.shading * TU(gs,1.5F), 0.9F);
    const float sheen = TU(sheen,0.35F);

    const BlendedRow slopesX = blended(surface.slopeX);
    const BlendedRow slopesY = blended(surface.slopeY);
    const BlendedRow focuses = blended(surface.focus);
    const Floats pictureY = all(float(y - optics.area.top()));
    const Halves notAlpha = hn::BitCast(kHalves, allInts(0xFFFF));
    const bool isTinted = qAlpha(optics.tint) > 0;
    Floats pictureX = counting(float(begin - optics.area.left()));
    for (int x = begin; x < end; x += kLanes, pictureX += all(kLanes)) {
        const Floats slopeX = load(slopesX, x);
        const Floats slopeY = load(slopesY, x);
        Channels color = sample(optics, hn::MulAdd(slopeX, all(optics.shift), pictureX),
                                hn::MulAdd(slopeY, all(optics.shift), pictureY));
        Ints alpha = allInts(255);
        if constexpr (!fillsFrame) {
            const Channels calm = sample(optics, pictureX, pictureY);
            const auto inside = hn::And(pictureX >= all(0), pictureX < all(float(optics.area.width())));
            color = withinOutline(color, calm);
            alpha = hn::IfThenElseZero(hn::RebindMask(kInts, inside), alphaOf(calm));
            color.greenAlpha = hn::IfVecThenElse(notAlpha, color.greenAlpha, doubled(alpha));
        }
        const Halves white = doubled(alpha);
        if (isTinted)
            color = mix(color, scale(splitColor(optics.tint | 0xFF000000U), weightOf(alpha)),
                        weightOf(allInts(qAlpha(optics.tint))));

        const Floats light = hn::MulAdd(load(focuses, x), all(caustic),
                                        hn::MulAdd(slopeX, all(0.55F * diffuse), slopeY * all(0.83F * diffuse)));
        const Floats offX = slopeX - all(kGlintX);
        const Floats offY = slopeY - all(kGlintY);
        const Floats glint = hn::Max(
            hn::NegMulAdd(hn::MulAdd(offX, offX, offY * offY), all(1 / (kGlintWidth * kGlintWidth)), all(1)), all(0));
        const Floats shine = hn::MulAdd(glint * glint, all(glintStrength), hn::Max(light, all(0)) * all(sheen));

        const Halves gain = weightOf(light);
        color = {hn::Min(color.blueRed + hn::MulFixedPoint15(color.blueRed, gain), white),
                 hn::Min(color.greenAlpha + hn::MulFixedPoint15(color.greenAlpha, hn::And(gain, notAlpha)), white)};
        color = mix(color, {white, white}, weightOf(hn::Min(shine, all(1))));
        if constexpr (!fillsFrame)
            color = over(color, splitColor(optics.background));
        store(join(color), row + x);
    }
}

void refractRow(const Optics &optics, const WaterSurface &surface, QRgb *row, int y, int begin, int end)
{
    if (optics.fillsFrame)
        refract<true>(optics, surface, row, y, begin, end);
    else
        refract<false>(optics, surface, row, y, begin, end);
}

} // namespace Flourish::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace Flourish {

HWY_EXPORT(stepWaves);
bool stepWaves(const WaveBlock &block, const WaveStep &step)
{
    return HWY_DYNAMIC_DISPATCH(stepWaves)(block, step);
}

HWY_EXPORT(pressDent);
void pressDent(const float *distances, float radius, float depth, float *height, int count)
{
    HWY_DYNAMIC_DISPATCH(pressDent)(distances, radius, depth, height, count);
}

HWY_EXPORT(measureWater);
void measureWater(const WaterRow &row, int count)
{
    HWY_DYNAMIC_DISPATCH(measureWater)(row, count);
}

HWY_EXPORT(refractRow);
void refractRow(const Optics &optics, const WaterSurface &surface, QRgb *row, int y, int begin, int end)
{
    HWY_DYNAMIC_DISPATCH(refractRow)(optics, surface, row, y, begin, end);
}

} // namespace Flourish
#endif
