#include "fire/FireKernels.h"
#include "/tmp/tune.h"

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
        const Floats eddyX = load(flow.streamAbove + x + 1) - load(flow.streamBelow + x + 1);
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

void emitLight(std::array<HeatRows, kFlameSheets> sheets, float blend, float edge, const RowBlend &glow,
               float *out, int count)
{
    const float kRim = TU(rim,0.5F), kDip=TU(dip,0.2), kW=TU(rw,0.35), kK=TU(kk,0.8), kG=TU(gr,1), kL=TU(lin,0);
    const BlendedRow glowRow = blended(glow);
    for (int x = 0; x < count; x += kLanes) {
        Floats light = load(glowRow, x);
        for (const HeatRows &sheet : sheets) {
            const Floats heat = heatAt(sheet, x, blend);
            // Where heat falls steeply the outline is widened to a cell or two, or the grid would show.
            const Floats steepness = hn::Abs(heatAt(sheet, x + 1, blend) - heatAt(sheet, x - 1, blend));
            const Floats depth = heat / hn::MulAdd(steepness, all(kG), all(edge));
            const Floats outline = smooth(hn::Min(depth, all(1)));
            const Floats body = (all(kRim) - all(kDip) * smooth(hn::Min(depth * all(kW), all(1))) + heat * (heat * all(kK)+all(kL))) * all(sheet.brightness);
            light = hn::MulAdd(outline, body, light);
        }
        store(hn::Min(light * all(1.12F) / hn::Sqrt(hn::MulAdd(light, light, all(1))), all(1)), out + x);
    }
}

void colorLight(const RowBlend &light, const QRgb *palette, QRgb *row, int begin, int end)
{
    const BlendedRow levels = blended(light);
    for (int x = begin; x < end; x += kLanes) {
        const Ints index = hn::And(rounded(load(levels, x) * all(kPaletteSize - 1)), allInts(kPaletteSize - 1));
        store(hn::GatherIndex(kPixels, palette, index), row + x);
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
void emitLight(const std::array<HeatRows, kFlameSheets> &sheets, float blend, float edge, const RowBlend &glow,
               float *out, int count)
{
    HWY_DYNAMIC_DISPATCH(emitLight)(sheets, blend, edge, glow, out, count);
}

HWY_EXPORT(colorLight);
void colorLight(const RowBlend &light, const QRgb *palette, QRgb *row, int begin, int end)
{
    HWY_DYNAMIC_DISPATCH(colorLight)(light, palette, row, begin, end);
}

} // namespace Flourish
#endif
