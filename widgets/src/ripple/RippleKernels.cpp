#include "ripple/RippleKernels.h"

#include "raster/Math.h"

#include <algorithm>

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
            const Floats bulge =
                hn::MulAdd(above + below + sides, all(4.0F / 6),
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
        const Floats dent =
            hn::IfThenElseZero(counting(float(x)) < all(float(count)),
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
    // The sun stands to the upper left. Slopes that face it are bright, and crests gather its light.
    constexpr float kSunX = 0.41F;
    constexpr float kSunY = 0.62F;
    constexpr float kCrestLight = 0.62F;
    for (int x = 0; x < count; x += kLanes) {
        const Floats left = heightAt(row, x - 1);
        const Floats right = heightAt(row, x + 1);
        const Floats above = heightAt(row, x - row.stride);
        const Floats below = heightAt(row, x + row.stride);
        const Floats slopeX = beyond(right - left, 2 * kCalmHeight);
        const Floats slopeY = beyond(below - above, 2 * kCalmHeight);
        const Floats crest =
            beyond(hn::MulSub(heightAt(row, x), all(4), left + right + above + below), 8 * kCalmHeight);
        // Squeezes the steepest waves to a slope of 1, so that fresh drops do not tear the picture
        // and old ones can still be seen.
        const Floats size =
            hn::MulAdd(slopeX, slopeX, hn::MulAdd(slopeY, slopeY, hn::MulAdd(crest, crest, all(1))));
        const Floats squeeze = all(1) / hn::Sqrt(size);
        store(slopeX * squeeze, row.slopeX + x);
        store(slopeY * squeeze, row.slopeY + x);
        store(hn::MulAdd(crest, all(kCrestLight), hn::MulAdd(slopeX, all(kSunX), slopeY * all(kSunY)))
                  * squeeze,
              row.light + x);
    }
}

/// A row is done in pieces of this many pixels, pass by pass, so that each pass fits into registers.
constexpr int kPiece = 128;
using PieceOfInts = std::array<std::int32_t, kPiece>;

/// Where in the picture the pixels of a piece come from.
struct Sources
{
    PieceOfInts index; ///< of the upper left of four pixels
    PieceOfInts across;
    PieceOfInts down;
};

/// What light does to the pixels of a piece.
struct Lighting
{
    PieceOfInts gain;
    PieceOfInts shine;
};

HWY_INLINE void keep(Halves weight, PieceOfInts &piece, int i)
{
    store(hn::BitCast(kInts, weight), piece.data() + i);
}

HWY_INLINE Halves kept(const PieceOfInts &piece, int i)
{
    return hn::BitCast(kHalves, hn::LoadU(kInts, piece.data() + i));
}

/// Beyond the picture, its edge repeats.
HWY_INLINE void locate(const Optics &optics, Floats x, Floats y, Sources &sources, int i)
{
    x = clamp(x, all(0), all(float(optics.area.width() - 1)));
    y = clamp(y, all(0), all(float(optics.area.height() - 1)));
    const Ints column = hn::Min(rounded(x - all(0.5F)), allInts(optics.size.width() - 2));
    const Ints row = hn::Min(rounded(y - all(0.5F)), allInts(optics.size.height() - 2));
    store(row * allInts(optics.stride) + column, sources.index.data() + i);
    keep(weightOf(x - toFloats(column)), sources.across, i);
    keep(weightOf(y - toFloats(row)), sources.down, i);
}

/// The pixel at every second index, each followed by its right neighbour. Plain loads of pairs are
/// about twice as fast as gather instructions.
template<class Tag>
HWY_INLINE hn::Vec<Tag> loadPairs(Tag tag, const QRgb *picture, const std::int32_t *index)
{
    if constexpr (hn::MaxLanes(Tag()) == 2) {
        return hn::LoadU(tag, picture + *index);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, loadPairs(half, picture, index + hn::MaxLanes(half)),
                           loadPairs(half, picture, index));
    }
}

HWY_INLINE Channels sampleRow(const QRgb *picture, const std::int32_t *index, Halves across)
{
    const Pixels even = loadPairs(kPixels, picture, index);
    const Pixels odd = loadPairs(kPixels, picture, index + 1);
    return mix(split(hn::OddEven(hn::DupEven(odd), even)), split(hn::OddEven(odd, hn::DupOdd(even))), across);
}

HWY_INLINE Channels sample(const Optics &optics, const Sources &sources, int i)
{
    const Halves across = kept(sources.across, i);
    return mix(sampleRow(optics.picture, sources.index.data() + i, across),
               sampleRow(optics.picture + optics.stride, sources.index.data() + i, across),
               kept(sources.down, i));
}

HWY_INLINE void light(float shading, Floats slopeX, Floats slopeY, Floats brightness, Lighting &lighting,
                      int i)
{
    // The sun glints where the water has this slope, give or take this much.
    constexpr float kGlintX = 0.29F;
    constexpr float kGlintY = 0.43F;
    constexpr float kGlintWidth = 0.42F;
    constexpr float kGlintStrength = 2.1F;
    // Light also adds a little white, so that waves show on black.
    constexpr float kSheen = 0.35F;
    const Floats offX = slopeX - all(kGlintX);
    const Floats offY = slopeY - all(kGlintY);
    const Floats nearness = hn::Max(
        hn::NegMulAdd(hn::MulAdd(offX, offX, offY * offY), all(1 / square(kGlintWidth)), all(1)), all(0));
    // A narrow core that burns out, with long thin ends.
    const Floats halo = nearness * nearness;
    const Floats glint = halo * halo * nearness;
    keep(scaledWeightOf(brightness, all(shading * kFullWeight)), lighting.gain, i);
    keep(weightOf(hn::Min(hn::MulAdd(glint, all(kGlintStrength * shading),
                                     hn::Max(brightness, all(0)) * all(kSheen * shading)),
                          all(1))),
         lighting.shine, i);
}

/// `white` is the pixel's alpha in both halves, which no channel may exceed.
HWY_INLINE Channels lit(Channels color, Halves white, QRgb tint, const Lighting &lighting, int i)
{
    if (qAlpha(tint) > 0) {
        const Ints alpha = alphaOf({white, white});
        color = mix(color, scale(splitColor(tint | 0xFF000000U), weightOf(alpha)),
                    weightOf(allInts(qAlpha(tint))));
    }
    color = relit(color, kept(lighting.gain, i));
    return mix({hn::Min(color.blueRed, white), hn::Min(color.greenAlpha, white)}, {white, white},
               kept(lighting.shine, i));
}

/// Gives a refracted pixel the alpha of the pixel that lies there in calm water, so that the outline of
/// the picture holds still. What it lacks in colour comes from that pixel too.
HWY_INLINE Channels withinOutline(const Channels &refracted, const Channels &calm)
{
    const Floats has = toFloats(alphaOf(refracted));
    const Floats needs = toFloats(alphaOf(calm));
    const Floats perAlpha = all(1) / hn::Max(hn::Max(has, needs), all(1));
    Channels color = add(scale(refracted, weightOf(needs * perAlpha)),
                         scale(calm, weightOf(hn::Max(needs - has, all(0)) * perAlpha)));
    color.greenAlpha = hn::OddEven(calm.greenAlpha, color.greenAlpha);
    return color;
}

/// The picture under calm water, for a piece that starts at its column `left`; transparent beside it.
HWY_INLINE void copyCalm(const Optics &optics, int left, int y, std::array<QRgb, kPiece> &out)
{
    out.fill(0);
    const int first = std::max(left, 0);
    if (const int count = std::min(left + kPiece, optics.area.width()) - first; count > 0)
        std::copy_n(optics.picture + std::ptrdiff_t(y) * optics.stride + first, count,
                    out.data() + first - left);
}

void refractRow(Optics optics, const WaterSurface &surface, QRgb *row, int y, int begin, int end)
{
    const BlendedRow slopesX = blended(surface.slopeX);
    const BlendedRow slopesY = blended(surface.slopeY);
    const BlendedRow brightnesses = blended(surface.light);
    const int pictureY = y - optics.area.top();
    Sources sources;
    Lighting lighting;
    std::array<QRgb, kPiece> calm;
    for (int x = begin; x < end; x += kPiece) {
        const int count = std::min(kPiece, end - x);
        const int pictureX = x - optics.area.left();
        Floats columns = counting(float(pictureX));
        for (int i = 0; i < count; i += kLanes, columns += all(kLanes)) {
            const Floats slopeX = load(slopesX, x + i);
            const Floats slopeY = load(slopesY, x + i);
            locate(optics, hn::MulAdd(slopeX, all(optics.shift), columns),
                   hn::MulAdd(slopeY, all(optics.shift), all(float(pictureY))), sources, i);
            light(optics.shading, slopeX, slopeY, load(brightnesses, x + i), lighting, i);
        }

        if (optics.fillsFrame) {
            for (int i = 0; i < count; i += kLanes) {
                const Channels color =
                    lit(sample(optics, sources, i), hn::Set(kHalves, 255), optics.tint, lighting, i);
                store(hn::Or(join(color), hn::Set(kPixels, 0xFF000000U)), row + x + i);
            }
            continue;
        }
        copyCalm(optics, pictureX, pictureY, calm);
        for (int i = 0; i < count; i += kLanes) {
            const Channels color = withinOutline(sample(optics, sources, i), split(load(calm.data() + i)));
            store(join(over(lit(color, doubled(alphaOf(color)), optics.tint, lighting, i),
                            splitColor(optics.background))),
                  row + x + i);
        }
    }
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
