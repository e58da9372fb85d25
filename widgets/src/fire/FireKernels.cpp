#include "fire/FireKernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fire/FireKernels.cpp"
#include <hwy/foreach_target.h>

#include "raster/Vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace Flourish::HWY_NAMESPACE {

constexpr hn::Rebind<std::uint16_t, decltype(kFloats)> kHeats;

HWY_INLINE Floats loadHeat(const std::uint16_t *heat)
{
    return toFloats(hn::PromoteTo(kInts, hn::LoadU(kHeats, heat)));
}

/// The heat between two neighbours in a row, which one gather fetches together.
HWY_INLINE Floats heatBetween(const std::uint16_t *row, Ints byteOffsets, Floats share)
{
    const Pixels pairs = hn::GatherOffset(kPixels, reinterpret_cast<const std::uint32_t *>(row), byteOffsets);
    return mix(toFloats(hn::BitCast(kInts, hn::And(pairs, hn::Set(kPixels, 0xFFFF)))),
               toFloats(hn::BitCast(kInts, hn::ShiftRight<16>(pairs))), share);
}

bool carryHeat(HeatFlow flow, std::uint16_t *out)
{
    const Floats lastColumn = all(float(flow.width - 1));
    const Floats lastRow = all(float(flow.height - 1));
    Floats hottest = all(0);
    for (int x = 0; x < flow.width; x += kLanes) {
        const Floats left = load(flow.streamBelow + x) + load(flow.streamAbove + x);
        const Floats right = load(flow.streamBelow + x + 2) + load(flow.streamAbove + x + 2);
        const Floats eddyX = (load(flow.streamAbove + x + 1) - load(flow.streamBelow + x + 1)) * all(0.5F);
        const Floats column = counting(float(x));
        const Floats fromX = clamp(column - all(flow.drift) - eddyX, all(0), lastColumn);
        const Floats fromY = clamp(hn::MulAdd(right - left, all(0.25F), all(flow.y)), all(0), lastRow);

        const Ints cellX = rounded(fromX - all(0.5F));
        const Ints cellY = rounded(fromY - all(0.5F));
        const Ints offsets = hn::ShiftLeft<1>(cellY * allInts(flow.stride) + cellX);
        const Floats shareX = fromX - toFloats(cellX);
        Floats heat = mix(heatBetween(flow.source, offsets, shareX),
                          heatBetween(flow.source + flow.stride, offsets, shareX), fromY - toFloats(cellY));

        heat -= hn::MulAdd(hn::Abs(load(flow.cooling + x)), all(flow.patternLoss * kFullHeat),
                           all(flow.baseLoss * kFullHeat));
        if (flow.fuel)
            heat = hn::Max(heat, load(flow.fuel + x) * all(kFullHeat));
        heat = hn::IfThenElseZero(column <= lastColumn, heat);
        hottest = hn::Max(hottest, heat);
        hn::StoreU(hn::DemoteTo(kHeats, rounded(heat)), kHeats, out + x);
    }
    return !hn::AllFalse(kFloats, hottest >= all(0.5F));
}

HWY_INLINE Floats heatAt(const HeatRows &sheet, int x, float blend)
{
    return hn::MulAdd(loadHeat(sheet.before + x), all((1 - blend) / kFullHeat),
                      loadHeat(sheet.after + x) * all(blend / kFullHeat));
}

void emitLight(std::array<HeatRows, kFlameSheets> sheets, float blend, const RowBlend &glow, float *out,
               int count)
{
    // A sheet of flame is brightest where it is hot, and along its outline, where it is seen edge on.
    constexpr float kRim = 0.36F;
    constexpr float kBehindRim = 0.2F;
    constexpr float kRimWidth = 5; // in widths of the outline
    constexpr float kHeatLight = 0.55F;
    constexpr float kSquaredHeatLight = 1.1F;
    constexpr float kExposure = 1.12F;
    const BlendedRow glowRow = blended(glow);
    for (int x = 0; x < count; x += kLanes) {
        Floats light = load(glowRow, x);
        for (const HeatRows &sheet : sheets) {
            const Floats heat = heatAt(sheet, x, blend);
            if (hn::AllTrue(kFloats, heat == all(0)))
                continue;
            // Where heat falls steeply the outline is widened to a cell or two, or the grid would show.
            const Floats steepness = hn::Abs(heatAt(sheet, x + 1, blend) - heatAt(sheet, x - 1, blend));
            const Floats depth = heat / (steepness + all(sheet.edge));
            const Floats rim =
                mix(all(kRim), all(kBehindRim), smooth(hn::Min(depth * all(1 / kRimWidth), all(1))));
            const Floats body =
                hn::MulAdd(heat, hn::MulAdd(heat, all(kSquaredHeatLight), all(kHeatLight)), rim);
            light = hn::MulAdd(smooth(hn::Min(depth, all(1))), body * all(sheet.brightness), light);
        }
        store(hn::Min(light * all(kExposure) / hn::Sqrt(hn::MulAdd(light, light, all(1))), all(1)), out + x);
    }
}

void colorLight(const RowBlend &light, const QRgb *palette, QRgb *row, int begin, int end)
{
    const BlendedRow levels = blended(light);
    for (int x = begin; x < end; x += kLanes) {
        const Ints index =
            hn::And(rounded(load(levels, x) * all(kPaletteSize - 1)), allInts(kPaletteSize - 1));
        const bool isDark = hn::AllTrue(kInts, index == allInts(0));
        store(isDark ? hn::Set(kPixels, *palette) : hn::GatherIndex(kPixels, palette, index), row + x);
    }
}

} // namespace Flourish::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace Flourish {

HWY_EXPORT(carryHeat);
bool carryHeat(const HeatFlow &flow, std::uint16_t *out)
{
    return HWY_DYNAMIC_DISPATCH(carryHeat)(flow, out);
}

HWY_EXPORT(emitLight);
void emitLight(const std::array<HeatRows, kFlameSheets> &sheets, float blend, const RowBlend &glow,
               float *out, int count)
{
    HWY_DYNAMIC_DISPATCH(emitLight)(sheets, blend, glow, out, count);
}

HWY_EXPORT(colorLight);
void colorLight(const RowBlend &light, const QRgb *palette, QRgb *row, int begin, int end)
{
    HWY_DYNAMIC_DISPATCH(colorLight)(light, palette, row, begin, end);
}

} // namespace Flourish
#endif
